# Invented for copydesk: every name, source and figure.
question: Did wind machines save the Teller Valley apple crop?
parts:
  - {id: loss, question: "How much blossom was lost with them?", answer: "The sources disagree: 9% by the growers' count, 21% by the insurer's."}
  - {id: limits, question: "When do they fail?", answer: "Below minus 5 °C, or on windy nights."}
sources:
  - {id: growers, title: Growers' bulletin (invented)}
  - {id: insurer, title: Insurer's field report (invented)}
quotes:
  - {source: growers, part: loss, topic: Losses, text: "Orchards with wind machines lost 9% of their blossom."}
  - {source: insurer, part: loss, topic: Losses, text: "Orchards with wind machines lost 21% of their blossom."}
  - {source: insurer, part: limits, topic: Limits, text: "The machines do not help below minus 5 °C or on windy nights."}
disagreements: [[1, 2]]
