phases:
  - name: addresses
    rules:
      - id: email
        label: EMAIL
        regex: /[\pL\d][\pL\d._%+'-]*@[\pL\d-]+(\.[\pL\d-]+)*\.\pL{2,}/
        examples: Write to [ana.reyes+news@mail.example.org].
        counterexamples: Follow @norvik, or meet me@noon.

      - id: url
        label: URL
        # Brackets count only in pairs, and punctuation at the end belongs to the sentence.
        regex: /(https?:\/\/|ftp:\/\/|www\.)([^\s<>"“”()\[\]]|\([^\s()]*\))*([\pL\d\/=_#~-]|\([^\s()]*\))/i
        examples: |
          See [https://example.org/a?b=1&c=2], or [www.example.com].
          It is online (at [http://example.org/wiki/Mercury_(planet)]).

      - id: bare-domain
        label: URL
        regex: /[a-z\d][a-z\d-]+(\.[a-z\d-]+)*\.(com|org|net|edu|gov|io|(co|ac|gov|org)\.[a-z]{2})(\/[a-zA-Z\d\/_.-]*[a-zA-Z\d\/])?/
        examples: Order at [shop.example.co.uk/books] today.
        counterexamples: Open setup.commands first.
