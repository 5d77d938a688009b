# Names that a label, a greeting or a sign-off gives away.
macros:
  name_kind: >
    first | last | middle | given | family | full | maiden | legal | preferred | nick | second | christian | display
  name_field: >
    $name_kind "_"? /names?/i | /(first|last|middle|given|family|full|sur|fore|nick|f|l)names?/i
  role_field: >
    $person_field ("(" s ")")? ("_"? name)? | from | to | cc | bcc | user | /\pL+ed/i "_"? (by | to) | (ship | bill) to
  thing: >
    product | file | company | business | brand | item | project | host | domain | server | table | column | field | app
    | package | model | class | function | store | shop | bank | city | town | country | state | team | plan | event
    | /organi[sz]ation/i | status | category | colour | color | type | department | queue | folder
  field_word: >
    /\pL[\pL\pM'’-]*/ & (Cap | Word & !$grammar_word)
    & !/n.a|none|null|nil|unknown|true|false|str|string|required|tbd|anonymous|redacted/i
  greeting: >
    hi | hello | hey | hiya | dear | thanks | thank you | thx | good? (morning | afternoon | evening) | bye | sorry
    | congratulations | welcome
  sign_off: >
    regards | sincerely | faithfully | cheers | thanks | thank you | best | wishes | love | yours | truly | warmly
    | rgds
  introduction: >
    (my | his | her | your | their | "'s" | $name_kind | whose) (name | surname) (is | was | "'s" | as) | surname is
    | call me | goes by | ask for | on behalf of | payable to | attn | c "/" o | née
  field_name: $cued_name ("," $possible_cap{1,2} Initial?)?
  lower_field_name: ($lower_given_name | Lower & $familiar_name & $any_given_name) $lower_cued_name?

phases:
  - name: cued-names
    rules:
      - id: name-of-a-thing
        label: _THING
        priority: 2
        pattern: $thing ("_"? name)? $equals <Word | (Cap & !$like_given_name) Cap{1,3}> Not(Cap | $equals)
        examples: |
          product name: [Zarvath]

      - id: word-is-no-person
        action: veto
        label: PER
        pattern: Not(Cap & !First) $not_person Not(Cap)
        examples: Give it to [Admin].

      - id: name-in-name-field
        label: PER
        priority: 1
        # Here any word is a name. A second word must look like a name, and not be the next label.
        pattern: >
          $name_field $equals <$field_word ($name_gap? ($possible_cap | $lower_name)){0,3}> Not($equals | ~ ("(" | "_"))
        examples: |
          first name: [Rain]
        counterexamples: |
          first name: unknown

      - id: unspaced-name-in-field
        label: PER
        priority: 2
        pattern: ($name_field | $person_field) $equals <Cjk{1,8}> Not(Cjk)
        examples: |
          Name: [王伟]

      - id: name-before-next-field
        label: PER
        pattern: ($name_field | name) $equals <$possible_cap{1,3}> (Word | $name_field) $equals
        examples: |
          Surname: [Zarvath] DOB: none

      - id: name-in-role-field
        label: PER
        pattern: >
          $role_field $equals ($title "."?)? <$field_name | $lower_field_name>
          Not($equals | $legal_form | $organisation_head | ~ ("(" | "_"))
        examples: |
          Customer: [BERG, ANNA]
        counterexamples: |
          Customer: Zarvath Ltd

      - id: lower-case-name-in-field
        label: PER
        priority: -1
        pattern: Start ($person_field name? | $name_field) ":" <$lower_cued_name> End
        examples: |
          name: [zarvath quorvel]

      - id: place-in-route-field
        action: veto
        label: PER
        pattern: (from | to) $equals <$country | $city & !$given_name | $organisation> Not(Cap)
        examples: |
          From: [Kenya]

      - id: name-after-introduction
        label: PER
        pattern: $introduction ":"? $quote? <$cued_name | $lower_cued_name> Not($legal_form | $organisation_head)
        examples: my name is [zarvath quorvel] and i need help

      - id: plain-word-as-my-name
        label: PER
        priority: -1
        pattern: my $name_kind? name is <Cap & !$function_word | Lower & $any_given_name & !$grammar_word> $lower_name?
        examples: My name is [Rain].

      - id: given-name-after-i-am
        label: PER
        priority: -1
        pattern: (i am | /i'?m/i | call (him | her)) <$given_name & $common_word & !$grammar_word> Not(Cap & !"I")
        examples: I'm [Hope].

      - id: name-after-greeting
        label: PER
        pattern: >
          $greeting ","? <$cued_name | $lower_given_name $lower_name?> Not($legal_form | $organisation_head | team)
        examples: Hi [Zarvath], and thanks [tom].
        counterexamples: Dear Support, hello world.

      - id: lower-case-name-after-greeting
        label: PER
        pattern: >
          (hi | hello | hey | dear | thanks) <$lower_name & len=4..
          | Lower & $familiar_name & $any_given_name & !$grammar_word>
          ("," | "!" | End)
        examples: hi [zarvath], all well?

      - id: name-under-sign-off
        label: PER
        pattern: $sign_off (("," | "!" | ".")? LineEnd+ "-"? | ",") <$cued_name | $lower_cued_name> "."? LineEnd
        examples: Regards, [Zarvath]

      - id: name-after-relation
        label: PER
        pattern: >
          $relation ("," | is | named | called)? <($name_part & !Upper) ($name_gap? $name_part){0,3}
          | $lower_given_name $lower_name?>
          Not($head)
        examples: Ask my sister [Zarvath].

      - id: name-after-title-in-any-case
        label: PER
        pattern: >
          (mr | mrs | "ms" | "Ms" | mx | dr | prof) "."?
          <$lower_cued_name | (Upper & $possible_name){1,3} | $family_word & $word & !$role> Not(Cap)
        examples: ask mrs [zarvath]

      - id: name-before-email
        label: PER
        pattern: <$possible_cap (","? $name_gap? $possible_cap){1,2}> $quote? "<" EMAIL
        examples: Ask [Zarvath Rose] <z@example.com>.

      - id: inverted-name
        label: PER
        pattern: >
          (Upper & $possible_name & len=3.. & !$country & !$city) ","
          (Upper & $any_given_name & !$everyday_word & len=3..) Initial?
        examples: It is for [BERG, ANNA].
        counterexamples: It is in PARIS, FRANCE.

      - id: inverted-name-alone
        label: PER
        pattern: >
          Start <($name_part & !$country & !$city & !$common_word) "," ($given_name & !$country & !$region) Initial?>
          End
        examples: |
          [Berg, Anna]

      - id: name-like-a-date
        label: PER
        pattern: <"Will" | "May" | "April" | "June"> (said | says | told | asked | wrote | called | wants | thinks)
        examples: Then [Will] said so.
        counterexamples: Will you go?

      - id: full-name-like-a-date
        label: PER
        pattern: >
          Not($time_preposition | Digits | $modifier | Start) ("Will" | "May" | "April" | "June" | "August" | "Jan")
          ($unusual & $surname & !$given_name)
        examples: Ask [Will Schroeder].
        counterexamples: In May Schroeder left.
