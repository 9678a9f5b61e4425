"""Why a scenario is refused."""

from larpref.locale import Texts

TEXTS: Texts = {
    "in_scenario": ("Scénario {number} : {cause}", "Scenario {number}: {cause}"),
    "in_step": ("Étape {number} : {cause}", "Step {number}: {cause}"),
    "too_many_steps": ("Plus de {limit} étapes.", "More than {limit} steps."),
    "too_many_scenarios": ("Plus de {limit} scénarios.", "More than {limit} scenarios."),
    "too_much_time": ("Les attentes dépassent {limit} ans.", "The waits add up to more than {limit} years."),
    "unknown_step": (
        "{value} n’est ni une annonce, ni un objet avec call, wait, gain, heal ou do.",
        "{value} is neither a call nor an object with call, wait, gain, heal or do.",
    ),
    "pv_above_max": ("« pv » dépasse « pv_max ».", "“pv” is above “pv_max”."),
}
