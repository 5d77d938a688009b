# What French adds to the rules for names.
macros:
  head_and_complements: >
    ($french_head | $event_head) $qualifier{0,3}
    (($of | pour $article | sur $article) $field $qualifier{0,2} (et $of $field $adjective?)?){0,2}

phases:
  - name: shapes
    rules:
      - id: head-and-complements
        label: _NAME
        pattern: $head_and_complements Not($name & !$given_name)
        examples: Elle dirige l'[Organisation mondiale de la santé].

      - id: head-after-its-article
        label: _NAME
        # Some lists have names such as L'Union, which would take the article and leave the rest.
        priority: 1
        pattern: ("L'") <$french_head $adjective{1,2}> Not($of | pour | sur | $name)
        examples: L'[Union européenne] a voté.

      - id: small-head-and-name
        label: ORG
        pattern: (université | ministère | tribunal | cour | institut | musée | fédération | conseil | commission | parlement) $adjective{0,2} $of ($capitalised $qualifier{0,2})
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
        pattern: ($title "."? | "M" ~ ".") <$surname_link? ($surname_word | $elided){1,3}> Not($name)
        examples: Voici M. [de Zarvath].

      - id: surname-with-le
        label: _NAME
        pattern: (Any & !First & !Cap & !Punct) <("Le" | "La") $name{1,2}>
        examples: Voici donc [Le Zarvath].

      - id: national-army
        label: ORG
        pattern: (armée | marine) ($demonym & Lower)
        examples: Elle sert dans l'[armée belge].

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
        weight: 1
        pattern: (au | aux | dans $article | sur $article) <$name & !Upper>
        examples: Elle vit dans le [Zarvath].

      - id: after-de
        label: LOC
        weight: 1
        pattern: (de | "d'") <$place>
        examples: Elle vient de [Halden].

      - id: storm-or-craft
        label: MISC
        weight: 5
        pattern: (ouragan | tempête | cyclone | typhon | sonde | fusée | satellite | navire | film | roman | album | série | émission | opération | virus | loi | prix) $quote? <$candidate>
        examples: Voici la tempête [Zarvath].
