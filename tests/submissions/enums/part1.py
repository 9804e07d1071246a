from cards.order import compare, hand_type

__all__ = ["compare", "hand_type"]
