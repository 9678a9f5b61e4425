"""What format 1 of the codes holds of the first rulebook."""

# Primes the compressor. It is part of format 1: changing one byte makes printed codes unreadable.
DICTIONARY = (
    '{"rules":{"clamp_calls":true,"cap_temporary_only":true,"wide_magic_shield":true,"cap":'
    '"elements_ignore_armour":true,"phase_regeneration":"max_spell_damage":"combat_effect_s":"_max_s":'
    '{"item":{"owner":"","gear":{"name":"Arc","kind":"arme","size":" cm","material":"wood","limbs":'
    '"full_limbs":"foam_safe":true,"hast","casque","bouclier","objet","monster":true,"uncapped":true,'
    '"immunities":["normal"],"weaknesses":[{"qualifier":"feu","factor":"extra":"poisoned":true,"poisoned_pv":'
    '"bruises":"bruise_heals":"wakes":"reminders":["grants":[{"pool":"pv_temp","points":"pa_temp":'
    '"magic_shield":"named":true,"calm":true,"category":"poison":true,"fragile":true,"enchantment":"passif"'
    '"actif""effects":[{"key":"paralysie","ends":"combat_ends":"phase":"durations":[10],"effects":["'
    '"blows":[{"ago":1,"call":{"number":2,"qualifiers":["magique"]},"on":"tête","lost":1},{"ago":'
    '"fingerprint":"{"sheet":{"id":"","sheet":{"name":"","pv":3,"pv_max":3,"pa":2,"pa_max":2,"pe":5,"pe_max":'
    '"pf":1,"armour":{"material":"metal","ps":3,"ps_max":3},"helmet":"leather","items":[{"name":"Dague"},'
    '{"name":"Bouclier","kind":"shield","ps":3,"ps_max":3,"kind":"object"},{"name":"Épée","ps":2,"ps_max":2,'
    '"metal":true}]'
).encode()
