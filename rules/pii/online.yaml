# Network addresses, disguised e-mail, handles and user names.
macros:
  user_cue: >
    /user-?name|userid|login|logon|gamertag|uname/i | (my | twitter | instagram) handle
    | (user | screen | login) "_"? (name | id)
  user_name: /[\pL\d][\pL\d.-]*/ (~ "_" ~ /[\pL\d][\pL\d.-]*/)*
  # Not an English word: it has a digit, an underscore or an inner dot, or no dictionary has it.
  odd_user_name: >
    /\pL[\pL.-]+\d[\pL\d.-]*|\p{Ll}+\.\p{Ll}{2,}/ | Word (~ "_" ~ /[\pL\d]+/)+ | Lower & !$dictionary_word & /\pL{3,}/
  no_user: /none|null|nil|true|false|str|string|unknown|required|failed|invalid|(self|this|request|os|args)\..*/i
  decorator: >
    /property|(static|class|abstract)method|dataclass|cached?|lru|over(ride|load)|final|wraps|total|deprecated/i
    | /(async)?contextmanager|.*\.(setter|register)|(pytest|functools|typing|abc|contextlib|unittest)\..*/
    | /params?|returns?|throws|see|since|type|media|import/

phases:
  - name: cued-numbers
    rules:
      - id: disguised-email
        label: EMAIL
        regex: >-
          /[\pL\d][\w.+-]*( ?[\[({]dot[\])}] ?[\w-]+)* ?[\[({<](at|@)[\])}>] ?[\w-]+((\.| ?[\[({<](dot|\.)[\])}>] ?| dot )[\w-]+)+/i
        examples: Mail [tom(at)example.com] or [ann (at) example (dot) org].

      - id: email-in-words
        label: EMAIL
        regex: /[\pL\d][\w.+-]*( dot [\w-]+)*( at |@)[\w-]+(( ?[\[({]dot[\])}] ?| dot )[\w-]+)+/i
        examples: Mail [ann dot lee at example dot org].
        counterexamples: Look at example.com.

      - id: email-with-spaces
        label: EMAIL
        regex: /[\pL\d][\w.+-]*( @ [\w.-]+\.(com|org|net|edu|uk)\b| at (gmail|yahoo|hotmail|outlook|icloud)\.com)/i
        examples: Mail [tom @ example.com].

      - id: version-is-no-ip
        action: veto
        label: IP
        pattern: (version | ver | v | release | build | section | firmware) ("." | ":" | "=" "="?)? </\d+(\.\d+){3}/>
        examples: Install version [1.2.3.4].

      - id: ipv4
        label: IP
        validate: ip
        regex: /\b\d{1,3}(\.\d{1,3}){3,}/
        examples: It came from [192.0.2.44]:8080.
        counterexamples: It came from 192.0.2.444, not 1.3.6.1.4.1.

      - id: ipv6
        label: IP
        validate: ip
        # A long first group is asked for, so that a slice such as 1::2 is left alone.
        regex: >-
          /\b[\da-f]{1,4}(:[\da-f]{1,4}){7}\b|(\b[\da-f]{3,4}|::[\da-f]{4})(::?[\da-f]{1,4}){1,7}((\.\d{1,3}){3}|::)?\b/i
        examples: It came from [2001:db8::8a2e:370:7334].
        counterexamples: It is 2024:10:20.

      - id: mac-address
        label: MAC
        priority: 1
        regex: /\b([\da-f]{2}(:[\da-f]{2}){5}|[\da-f]{2}(-[\da-f]{2}){5}|[\da-f]{4}(\.[\da-f]{4}){2})\b/i
        examples: The card is [00:00:5E:00:53:AF].

  - name: shaped-numbers
    rules:
      - id: handle
        label: USERNAME
        pattern: Not((Word | Digits) ~) ("@" ~ /\pL[\pL\d.]*/ (~ "_" ~ /[\pL\d]+/)*) Not(~ "(" | ~ "/")
        examples: Follow [@anna_berg].
        counterexamples: Meet me@noon, and use @cache(1).

      - id: decorator-is-no-handle
        action: veto
        label: USERNAME
        pattern: ("@") ~ $decorator
        examples: Mark it with [@property].

      - id: user-name-in-field
        label: USERNAME
        pattern: >
          (($user_cue | handle | skype | twitter | instagram | telegram | discord) $equals | user ~ "=" ~ $quote?
          | user $quote $equals)
          <$user_name> Not(~ "(" | ~ "[")
        examples: |
          Username: [anna] and user=[t_reed]

      - id: user-name-as-author
        label: USERNAME
        pattern: >
          (/(creat|updat|modifi|edit|assign|own)ed/i "_"? (by | to) | assignee | reporter) ":"
          <$odd_user_name> (End | Tab)
        examples: |
          created by: [jsmith]

      - id: value-is-no-user
        action: veto
        label: USERNAME
        pattern: $equals <$no_user | $user_cue | user>
        examples: |
          login: [failed]

      - id: user-name-in-prose
        label: USERNAME
        pattern: >
          ($user_cue (is | was | will be)? | user ":"? | (logged | signed | log | sign | logging) (in | on) as
          | password for)
          $quote? <$odd_user_name> Not(~ "(")
        examples: My username is [treed88].
        counterexamples: The user cannot log in.

      - id: home-folder
        label: USERNAME
        regex: /(^|[\s"'=:(])[\/\\](home|Users)[\/\\](?P<entity>\pL[\w.-]*\w)/
        examples: It is in /home/[aberg]/notes.
