# What French adds to the rules for names.
phases:
  - name: shapes
    rules:
      - id: head-and-complements
        label: _NAME
        pattern: ($french_head | $event_head) ($adjective | $name){0,3} (($of | pour $article | sur $article) $field ($adjective | $name){0,2} (et $of $field $adjective?)?){0,2} Not($name)
        examples: Elle dirige l'[Organisation mondiale de la santé].

      - id: small-head-and-name
        label: ORG
        pattern: (université | ministère | tribunal | cour | institut | musée | hôpital | lycée | fédération | conseil | commission | parlement) $adjective{0,2} $of ($capitalised $adjective? $name{0,2})
        examples: Elle enseigne à l'[université de Lyon].

      - id: kind-of-place-and-name
        label: LOC
        pattern: ($place_kind & Lower) $of? $capitalised{1,3}
        examples: Elle habite [rue de Rivoli].

      - id: place-with-its-side
        label: LOC
        pattern: ($country | $own_place) ((du | de "l'") /Nord|Sud|Est|Ouest/ | /(central|occidental|oriental|latin|austral|septentrional)e/)
        examples: Elle vit en [Asie centrale].

      - id: name-after-title
        label: _NAME
        pattern: ($title "."? | "M" ~ ".") <$surname_link? $surname_word{1,3}> Not($name)
        examples: Voici M. [de Zarvath].

      - id: surname-with-le
        label: _NAME
        pattern: (Any & !First & !Cap & !Punct) <("Le" | "La") $name{1,2}>
        examples: Voici donc [Le Zarvath].

  - name: sure
    rules:
      - id: department
        label: LOC
        weight: 9
        pattern: <$department>
        examples: Elle vit dans le [Finistère].

      - id: place-by-its-form
        label: LOC
        weight: 5
        pattern: </(Sainte?|Mont|Pont|Port|Val|Haute?|Basse?|Nouvelle)-.+|.+-(sur|sous|en|les?|la|lès|de|du|des|aux?|et)-.+|.{3,}(ville|court|bourg)/>
        examples: Elle vit à [Zarvath-sur-Mer].

      - id: after-monsieur
        label: PER
        weight: 10
        pattern: ("M") ~ "." <_NAME>
        examples: Voici M. [Zarvath].

      - id: head-alone
        label: _WORD
        weight: 4
        pattern: <$french_head | $event_head>
        examples: Voici le [Conseil].

      - id: frequent-word
        label: _WORD
        weight: 3
        pattern: <$frequent_word>
        examples: Voici la [Maison].

      - id: like-a-people
        label: _WORD
        weight: 3
        pattern: (les | des | aux) </.{3,}(ais|ois|iens|éens|ains)/>
        examples: Voici les [Zarvathiens].

  - name: relaxed
    rules:
      - id: after-article-of-a-place
        label: LOC
        weight: 2
        pattern: (au | aux | dans $article | sur $article) <$name & !Upper>
        examples: Elle vit dans le [Zarvath].

      - id: after-de
        label: LOC
        weight: 1
        pattern: (de | "d'") <$place>
        examples: Elle vient de [Halden].

      - id: subject
        label: PER
        weight: 1
        pattern: Not($article | $of | à) <$candidate> (a | avait | est | était | "s'" | se | "n'" | ne | aurait)
        examples: Alors [Zarvath] a ri.

      - id: name-with-article
        label: ORG
        weight: 1
        pattern: (le | la | "l'" | du | au) <$candidate>
        examples: Elle dirige la [Zarvath].

      - id: after-selon
        label: PER
        weight: 1
        pattern: selon <$candidate>
        examples: Tout va bien, selon [Zarvath].

      - id: storm-or-craft
        label: MISC
        weight: 5
        pattern: (ouragan | tempête | cyclone | typhon | sonde | fusée | satellite | navire | film | roman | album | série | émission | opération | virus | loi | prix) $quote? <$candidate>
        examples: Voici la tempête [Zarvath].
