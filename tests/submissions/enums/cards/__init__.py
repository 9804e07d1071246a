"""Right, and full of its own types: enums, named tuples, exceptions, a cache and a package."""
