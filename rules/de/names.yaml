# What German adds to the rules for names.
phases:
  - name: shapes
    rules:
      - id: adjective-and-head
        label: _NAME
        pattern: ($adjective & Cap | $like_place_adjective){1,2} ($organisation_head | $compound_head | $place_ending | $event_head) ((für | zur) $capitalised{1,2} (und $capitalised)?)? Not($name)
        examples: Sie leitet die [Deutsche Gesellschaft für Ernährung].

      - id: head-and-place
        label: _NAME
        pattern: ($adjective & !First)? ($organisation_head | $compound_head | $named_by_its_head | /TU|FH|ETH|Uni/) ($place & !$common_word & !$place_genitive | für $capitalised{1,2} (und $capitalised)?)
        examples: Sie lehrt an der [Universität Bremen].

      - id: adjective-and-noun
        label: _NAME
        pattern: ($adjective & !First & !$known_name){1,2} ($capitalised & $ordinary)
        examples: Er malte den [Roten Turm].

      - id: name-after-title
        label: _NAME
        pattern: $title "."? <($surname_word & !$role){1,2} ($surname_link $surname_word)?> Not($name)
        examples: Wir trafen Frau [Koch].

      - id: ruler
        label: _NAME
        pattern: ($given_name & $name){1,2} /[IVX]+/ ~ "."
        examples: Es regierte [Friedrich II.] damals.

      - id: likely-full-name
        label: _NAME
        pattern: Not($name) ($like_given_name & $name){1,2} $surname_link? $surname_word Not($name)
        examples: Wir trafen [Jigme von Zarvath].

      - id: place-on-a-river
        label: _NAME
        pattern: ($place & $name) (im | am | an der | ob der) ($own_place & !$country & !$place_genitive)
        examples: Sie wohnt in [Freiburg im Breisgau].

      - id: saint-and-church
        label: LOC
        pattern: ("St" ~ "." ~? "-"? ~? | "Sankt") /.+(kirche|kapelle|dom|Kirche|Kapelle|Dom)/
        examples: Sie besucht die [St. Annenkirche].

      - id: full-name-after-role
        label: _NAME
        # After a job, even an ordinary noun is a surname.
        pattern: ($role | $title "."?) <($first_name & $name){1,2} ($capitalised & !$role)> Not($name)
        examples: Es sprach Minister [Udo Teller] dazu.

      - id: name-before-its-acronym
        label: ORG
        priority: 1
        pattern: Not($name | für) <($adjective & Cap){1,2} $capitalised | $compound_head ((für | der | des) $capitalised (und $capitalised)?)?> "(" /\p{Lu}\pL?\p{Lu}{1,4}/ ")"
        examples: Sie leitet die [Deutsche Segelhilfe] (DSH).

      - id: street-of-an-address
        label: LOC
        pattern: </.{3,}(straße|strasse|allee|gasse|platz|weg|ring|damm|ufer)/ & Cap> (value=1..399 ~? /[a-h]/?) (End | "," | "." | in)
        examples: Sie wohnt in der [Hauptstraße] 12.

      - id: shortened-street
        label: LOC
        pattern: (/.{3,}(str|Str)/ & Cap) ~ "."
        examples: Sie wohnt in der [Goethestr.] 5.

  - name: sure
    rules:
      - id: like-a-place
        label: LOC
        weight: 6
        pattern: <$like_place>
        examples: Sie flog nach [Kappadokien].

      - id: like-a-small-place
        label: LOC
        weight: 1
        pattern: <$like_small_place>
        examples: Sie fuhr nach [Pliezhausen].

      - id: like-a-place-genitive
        label: LOC
        weight: 4
        pattern: <$like_place_genitive>
        examples: Es ist der Stolz [Babylons].

      - id: street
        label: LOC
        weight: 7
        pattern: <$street>
        examples: Sie wohnt in der [Zarvathstraße].

      - id: place-by-its-head
        label: LOC
        weight: 7
        pattern: <Any+ $place_ending>
        examples: Sie wohnt in der [Potsdamer Straße].

      - id: place-by-its-ending
        label: LOC
        weight: 3
        pattern: </.{3,}(hausen|heim|dorf|ingen|stadt|stedt|burg|furt|hofen|felde|kirchen|weiler|rode|brück|[^e]ien|tal|see|gebirge|inseln?)/>
        examples: Sie wohnt in [Zarvathhausen].

      - id: organisation-by-its-head
        label: ORG
        weight: 7
        pattern: <$named_by_its_head>
        examples: Sie leitet die [Zarvath-Stiftung].

      - id: head-within
        label: ORG
        weight: 7
        pattern: <Any* ($organisation_head | $compound_head | $named_by_its_head | /TU|FH|ETH|Uni/) Any+>
        examples: Sie lehrt an der [TU Dresden].

      - id: like-an-organisation
        label: ORG
        weight: 4
        pattern: <$like_organisation>
        examples: Sie arbeitet bei [Microsoft].

      - id: like-a-given-name-and-more
        label: PER
        weight: 3
        pattern: <$like_given_name ($name_part | ".")+>
        examples: Wir trafen [Ortwin Zarvath].

      - id: like-a-given-name
        label: PER
        weight: 4
        pattern: <$like_given_name>
        examples: Wir trafen [Ortwin].

      - id: like-a-surname
        label: PER
        weight: 5
        pattern: <$like_surname>
        examples: Wir trafen [Özer].

      - id: ends-like-a-surname
        label: PER
        weight: 2
        pattern: <$name_part+ ($like_surname | $like_person_genitive)>
        examples: Wir trafen [Ketzo Özer].

      - id: like-a-person-genitive
        label: PER
        weight: 3
        pattern: <$like_person_genitive>
        examples: Es ist [Goethes] Haus.

      - id: rare-noun
        label: _WORD
        weight: 7
        pattern: <$rare_word>
        examples: Es ist eine [Sänfte].

      - id: hyphenated
        label: _WORD
        weight: 2
        pattern: </.+-.+/ & !$place & !$street & !$named_by_its_head>
        examples: Es ist ein [Zarvath-Dings].

      - id: before-a-loose-hyphen
        label: _WORD
        weight: 5
        pattern: <_NAME> ~ "-"
        examples: Es gibt [Zarvath]- und Obstbäume.

      - id: ends-in-a-compound-head
        label: ORG
        weight: 6
        pattern: <Any+ $compound_head>
        examples: Sie leitet den [Bremer Ruderverein].

      - id: word-and-town
        label: ORG
        weight: 4
        pattern: <($name & !$given_name & !$place_head & !$place) ($city | $large_town)>
        examples: Sie spielt für [Zarvath Turin].

  - name: relaxed
    rules:
      - id: after-any-determiner
        label: _WORD
        weight: 3
        pattern: (/k?eine?[nmrs]?|(sein|ihr|mein|unser|dies|jed|all|viel)e?[nmrs]?/i | Num) (Lower & /.+e[nmrs]?/)? <$name>
        examples: Es ist ein [Zarvath].

      - id: after-an-adjective
        label: _WORD
        weight: 2
        pattern: ($article | im | am | zum | zur | vom | beim) (Lower & /.+e[nr]?/)? <$name & !Upper>
        examples: Es ist das alte [Zarvath].

      - id: straight-after-role
        label: PER
        weight: 2
        pattern: $role <$candidate>
        examples: Es sprach Bürgermeister [Zarvath].

      - id: from-a-place
        label: LOC
        weight: 2
        pattern: (bei | von | um | über | zwischen | für | gegen) <$place | $like_small_place>
        examples: Es liegt bei [Halden].

      - id: after-so
        label: PER
        weight: 1
        pattern: (so | laut) <$candidate>
        examples: Das sei gut, so [Zarvath].

      - id: work-after-its-kind
        label: MISC
        weight: 5
        pattern: /.*(film|album|roman|lied|song|single|serie|buch|oper|stück|spiel|titel|projekt|programm|schiff)e?s?/i $quote? <$candidate>
        examples: Sie sah den Film [Zarvath].

  - name: guess
    rules:
      - id: bare-genitive
        label: PER
        weight: 4
        pattern: Not($article | Lower & /.+e[nmrs]?/) <$name & /.{3,}s/ & !$rare_word> Cap
        examples: Es ist [Zarvaths] Haus.
