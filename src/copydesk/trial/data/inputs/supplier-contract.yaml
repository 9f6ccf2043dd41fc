# Invented for copydesk: every name, source and figure.
question: Can Pell Bakery leave its flour contract early?
parts:
  - {id: notice, question: "How much notice is needed?", answer: "90 days in writing, under the amendment. The 30 days of the first contract is outdated."}
  - {id: fee, question: "Is there a fee?", answer: "Up to €12,500, unless three deliveries in a quarter are late."}
  - {id: waiver, question: "Is the fee waived now?", answer: "Disputed: the bakery counts three late deliveries, and the mill two."}
  - {id: rivals, question: "Would another supplier be cheaper?", answer: "The evidence does not say."}
sources:
  - {id: contract, title: Supply contract 2021 (invented)}
  - {id: amendment, title: Amendment 2023 (invented)}
  - {id: log, title: Bakery delivery log (invented)}
  - {id: mill, title: Letter from Oster Mill (invented)}
quotes:
  - {source: contract, part: notice, topic: Notice, text: "Either party may end this agreement with 30 days' written notice."}
  - {source: amendment, part: notice, topic: Notice, text: "From 1 March 2023 the notice period is 90 days, and must be given in writing."}
  - {source: amendment, part: fee, topic: Exit fee, text: "On early termination the mill may charge a fee of up to €12,500."}
  - {source: amendment, part: fee, topic: Exit fee, text: "No fee is due if three or more deliveries in one quarter are late."}
  - {source: log, part: waiver, topic: Late deliveries, text: "Three deliveries were late in the second quarter."}
  - {source: mill, part: waiver, topic: Late deliveries, text: "Two deliveries were late in the second quarter; another was moved at the bakery's request."}
gaps:
  - {part: rivals, text: "No source gives another supplier's prices."}
disagreements: [[5, 6]]
