"""The arguments that each check tries. They cover classes and boundaries, then a random sample.

Each generator takes a Dealer. None gives cases that one constant answer would pass.
"""
