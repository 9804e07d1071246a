"""The arguments that each check tries: built to cover classes and boundaries, then sampled.

Each generator takes a seeded Random. None gives cases that one constant answer would pass.
"""
