"""The kit that an invited candidate gets."""

import io

from ...grading.kit import zip_kit
from ...grading.kit_settings import KitSettings
from ...kata.stages import TESTS, select
from ...languages.registry import LANGUAGES
from ..candidates.times import duration_in_words
from .invitations import Invitation
from .plan import Plan

KIT = "card-kata"  # the name of the zip, and of the folder in it


def kit_zip(plan: Plan, invitation: Invitation, language: str) -> bytes:
    stages = select(plan.stages)
    if not LANGUAGES[language].grades_tests:
        stages = tuple(stage for stage in stages if stage is not TESTS)
    limit = duration_in_words(invitation.limit) if invitation.limit else ""
    stream = io.BytesIO()
    settings = KitSettings(stages, language, invitation.rules, limit, plan.rank_by)
    zip_kit(stream, KIT, settings._replace(clock="portal" if plan.portal else "mail"))
    return stream.getvalue()
