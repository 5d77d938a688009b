# The names in an enumeration are of one kind. These votes come late, when some of the names have their labels.
gazetteers:
  kinds_of_people:
    entries: [activists, actors, artists, authors, children, composers, daughters, directors, economists, figures,
              founders, leaders, members, musicians, novelists, painters, people, philosophers, players, poets,
              politicians, researchers, scientists, singers, sons, writers]
    case: ignore
  kinds_of_organisation:
    entries: [acts, agencies, airlines, bands, banks, brands, businesses, chains, charities, clubs, companies, firms,
              giants, groups, institutions, labels, manufacturers, networks, newspapers, organisations, organizations,
              parties, publications, retailers, services, teams, universities]
    case: ignore

macros:
  others: ($separator $candidate){0,6} $separator
  examples_follow: (","? (such as | like | including | include | includes | included | namely) the? ($candidate $separator){0,8})

phases:
  - name: relaxed
    rules:
      - id: example-of-people
        label: PER
        weight: 3
        pattern: $kinds_of_people $examples_follow <$candidate>
        examples: Poets such as [Zarvath].

      - id: example-of-organisations
        label: ORG
        weight: 4
        pattern: $kinds_of_organisation $examples_follow <$candidate>
        examples: Firms such as [Zarvath].

      - id: example-of-places
        label: LOC
        weight: 4
        pattern: $place_nouns (of | $examples_follow) <$candidate>
        examples: It has towns such as [Zarvath].

  - name: aliases-again
    rules:
      - id: listed-after-a-person
        label: PER
        weight: 3
        pattern: PER $others <$candidate>
        examples: We saw Irene Schroeder, [Zarvath] and [Quorvel].

      - id: listed-before-a-person
        label: PER
        weight: 2
        pattern: <$candidate> $others PER Not("'s")
        examples: We saw [Zarvath], [Quorvel] and Irene Schroeder.

      - id: listed-after-an-organisation
        label: ORG
        weight: 3
        pattern: ORG $others <$candidate>
        examples: We saw NATO, [Zarvath] and [Quorvel].

      - id: listed-before-an-organisation
        label: ORG
        weight: 2
        pattern: <$candidate> $others ORG Not("'s" | $role)
        examples: We saw [Zarvath], [Quorvel] and NATO.

      - id: listed-after-a-place
        label: LOC
        weight: 2
        pattern: LOC $others <$candidate>
        examples: We saw Peru; [Zarvath]; [Quorvel].

      - id: listed-before-a-place
        label: LOC
        weight: 2
        pattern: <$candidate> $others LOC Not("'s" | $role)
        examples: We saw [Zarvath], [Quorvel] and Peru.
