"""What importing a list changes at the desk."""

from larpref.game.importing.plan import ImportPlan, plan_import

__all__ = ["ImportPlan", "plan_import"]
