version: 1
description: >
  The seven seed rules of Collins and Singer (1999). They find next to nothing alone; they are for
  gazetteer grow -r collins-singer --method cotrain.

phases:
  - name: seeds
    rules:
      - {id: new-york, label: LOC, pattern: '"New York"', examples: 'He flew to [New York].'}
      - {id: california, label: LOC, pattern: '"California"', examples: 'He flew to [California].'}
      - {id: united-states, label: LOC, pattern: '"U.S."', examples: 'He flew to the [U.S.] on Monday.'}
      - {id: mister, label: PER, pattern: '"Mr" "."? <Initial* Cap+>', examples: 'We met Mr. [Ivo Lund].'}
      - {id: incorporated, label: ORG, pattern: 'Cap+ "Incorporated"', examples: 'He joined [Norvik Incorporated].'}
      - {id: microsoft, label: ORG, pattern: '"Microsoft"', examples: 'He joined [Microsoft].'}
      - {id: ibm, label: ORG, pattern: '"I.B.M."', examples: 'He joined [I.B.M.] last year.'}
