# Invented for copydesk: every name, source and figure.
question: Did ending late fines help Corbel's libraries?
parts:
  - {id: loans, question: "Did people borrow more?", answer: "Yes: loans rose 12% to 268,000."}
  - {id: returns, question: "Did books come back later?", answer: "A little: the average loan grew from 19 to 22 days."}
  - {id: income, question: "How much income was lost?", answer: "The evidence does not say."}
sources:
  - {id: review, title: Corbel library review (invented)}
quotes:
  - {source: review, part: loans, topic: Borrowing, text: "Loans rose 12% to 268,000 in the year after fines ended."}
  - {source: review, part: loans, topic: Borrowing, text: "A new branch may account for some of the rise."}
  - {source: review, part: returns, topic: Returns, text: "The average loan lengthened from 19 to 22 days."}
gaps:
  - {part: income, text: "No source states the income lost."}
