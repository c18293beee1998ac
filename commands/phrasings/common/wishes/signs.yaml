# What is the same in every language.
numbered_rule: <rule_word> [<rule_number_word>] <rule_numbers> | <ordinal:items> <rule_word>
rule_numbers: <number:items> [[, | <and>] <rule_numbers>]
