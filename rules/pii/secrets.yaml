# Passwords, keys and tokens.
macros:
  password_cue: >
    /.*(password|passwd|passphrase|passcode)/i | pwd | pw | pass (word | phrase | code)
  no_password: >
    /required|incorrect|invalid|wrong|expired|reset|changed|none|null|nil|true|false|str|string|optional|yes|no/i
    | /pass(word|wd)|(self|this|os|args|config|settings)\..*/i

phases:
  - name: secrets
    rules:
      - id: private-key
        label: SECRET
        priority: 3
        # A key that was cut off runs to the end of its Base64.
        regex: >-
          /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----((?s:.*?)-----END [A-Z ]+-----|(\s+[\w+\/=]{16,})*)/
        examples: |
          Use [-----BEGIN SAMPLE PRIVATE KEY----- abc -----END SAMPLE PRIVATE KEY-----] here.

      - id: key-with-known-prefix
        label: SECRET
        priority: 2
        regex: /\b([sr]k_(live|test)|whsec|gh[pousr]|github_pat|npm|hf|shpat|dop_v1)_[A-Za-z\d]{16}[\w-]*/
        examples: It printed [ghp_exampleexample0000].
        counterexamples: Import sk-learn and hf_hub_download.

      - id: key-with-known-start
        label: SECRET
        priority: 2
        regex: >-
          /\b((sk|glpat|xox[abeprs]|pypi)-[\w-]{20,}|A[KS]IA[A-Z\d]{16}|(AIza|ya29\.)[\w-]{30,}|SG(\.[\w-]{16,}){2})/
        examples: It printed [sk-example-example-example].

      - id: web-token
        label: SECRET
        priority: 2
        regex: /eyJ[\w-]{6,}\.[\w-]{6,}\.[\w-]*/
        examples: It sent [eyJexample.example.example].

      - id: authorization-header
        label: SECRET
        priority: 1
        regex: >-
          /(\bbearer|authorization["']?[:=] *["']?(basic|token)) +(?P<entity>[\w.~+\/-]{16,}\b=*|[\w+\/]{6,}=+)/i
        examples: Send Bearer [example0example0example].
        counterexamples: She is the bearer of bad news.

      - id: key-after-cue
        label: SECRET
        priority: 1
        # The value has twelve characters or more, and a digit or many changes of case, which a variable's name has not.
        regex: >-
          /(?i:(api|access|secret|private|auth|licen[cs]e|account|signing|encryption)[ _-]?key([ _-]?id)?|secret|token|session[ _-]?id|credentials?)["']?( *[:=] *| +(is +)?)["']?(?P<entity>([A-Za-z_+\/-]{6,}\d[\w+\/-]{4,}|[A-Za-z_+\/-]{0,5}\d[\w+\/-]{10,}|[A-Za-z_+\/-]{11,}\d|[a-z]*([A-Z]+[a-z]{1,3}){7,}[A-Za-z]*)(\.[\w-]+)*=*(&\w+)?)/
        examples: Set API_KEY=[example0example0] first.
        counterexamples: Write token = next_token_in_line.

      - id: key-in-field
        label: SECRET
        regex: >-
          /(api|access|secret|auth)[ _-]?(key|token)["']?(: *["']?|=["']?| = ["'])(?P<entity>[A-Za-z]{16,})/i
        examples: |
          api key: [exampleexampleexample]

      - id: password-in-url
        label: SECRET
        priority: 1
        regex: /:\/\/[^\s:\/@]*:(?P<entity>[^\s\/]+)@/
        examples: Open postgres://app:[sample]@localhost/shop.

      - id: password-in-quotes
        label: SECRET
        priority: 1
        regex: >-
          /(pass(word|wd|phrase|code)|\bpwd?|secret)["']?( *[:=]>? *| is )["'“‘](?P<entity>[^\s"'”’][^\n"'”’]{0,80})["'”’]/i
        examples: Log in with password="[two words]".

      - id: password-in-field
        label: SECRET
        # With a space before "=", it is probably source code.
        regex: >-
          /(pass(word|wd|phrase|code)|\bpwd?)(:[ \t]*|=)(?P<entity>[^\s"'=<{\[*]\S{2,}|\*+[^\s*]\S*)/i
        examples: |
          Password: [sample]
        counterexamples: |
          Password: ********
          password = read_password(prompt)

      - id: passphrase-in-field
        label: SECRET
        pattern: LineStart $password_cue ":" <(Lower & !$grammar_word & !$no_password){2,6}> LineEnd
        examples: |
          Password: [correct horse battery staple]

      - id: password-in-prose
        label: SECRET
        # A digit or a symbol shows that it is not just the next word of the sentence.
        regex: >-
          /(?i:pass(word|phrase|code)|\bpwd?|\bmy pass)( (for|on|to)( [\w-]+){1,3})?( is| was| to| is now| (was|is|has been) \w+ to)?:? (?P<entity>[^\s=:"']*(\pL\d|\d\pL|\d{4}|[!@#$%^&*+][\w(]|\w[@#$%^&*+])(\S*[^\s.,])?)/
        examples: My password is [Sample123!] now.
        counterexamples: My password is not working.

      - id: remark-is-no-password
        action: veto
        label: SECRET
        pattern: $password_cue (":" | "=") <$no_password>
        examples: |
          Password: [required]

      - id: plain-password-in-prose
        label: SECRET
        pattern: $password_cue is <Lower & !$dictionary_word & !$grammar_word>
        examples: The password is [zarvath].

      - id: pin
        label: SECRET
        pattern: >
          (pin | otp | (verification | one "-"? time | access | "2fa"i) code) code? $leads_to <Digits & len=4..8>
        examples: My PIN is [0000].
