# What `style calibrate` shows the outline's judges: sound essays, and ways to damage each.
# `evidence` lists the paragraphs to take out, which leaves `claim` with no support. `shuffled` is
# a bad order. `contradiction` is added to the end of the last paragraph but one. All count from 1.
essays:
  - paragraphs:
      - Our town should open the library on Sundays and close it on Mondays instead.
      - The first reason is demand. Sunday opening would double the number of visits that the library gets on its quietest day.
      - The door counter shows about 140 visits on a Monday. When the library opened for six Sundays last spring as a trial, it counted between 270 and 310 each time. Harwick, which made the same swap two years ago, saw a like rise and has kept it.
      - The second reason is cost. The swap adds no hours, so the heating and lighting stay as they are. Sunday pay is higher, but the treasurer puts the difference at £3,100 a year, and the rent from the meeting room already covers that.
      - Some will object that the Monday reading group for older people would lose its home. It would have to move.
      - But its members were asked in May, and all fourteen said that Tuesday would suit them as well. The meeting room is free on that day.
      - With that last worry settled, the council has no reason to wait. It should vote for the swap in October.
    claim: Sunday opening would double the number of visits that the library gets on its quietest day.
    evidence: [3]
    shuffled: [6, 4, 1, 7, 3, 5, 2]
    contradiction: The library has never been open on a Sunday, not even for a trial.
  - paragraphs:
      - The workshop should replace its yearly stocktake with a short count every week.
      - At present we close for three days each January and count all 2,400 parts. Between those counts nobody checks the shelves against the records, so a mistake made in February stands for eleven months.
      - Those standing mistakes are the chief cause of our late deliveries, ahead of slow suppliers and broken machines together.
      - I went through the 61 orders that left late last year. In 38 of them the records showed a part that was not on the shelf. Suppliers held up 12, and machines 7.
      - A weekly count of 200 parts would reach every shelf four times a year. No mistake could then stand for longer than three months, and we would not need to close.
      - The obvious worry about this plan is the time that it takes from the fitters.
      - To test that worry, Priya counted 200 parts last Friday. It took her two hours, which comes to about 100 hours a year. The January closure takes 190.
      - So the weekly count costs less than the stocktake and catches mistakes sooner. I propose that we start in March.
    claim: Those standing mistakes are the chief cause of our late deliveries, ahead of slow suppliers and broken machines together.
    evidence: [4]
    shuffled: [7, 3, 8, 5, 1, 6, 4, 2]
    contradiction: The workshop stays open all through January, since it never closes for a stocktake.
