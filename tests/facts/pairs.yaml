# Pairs of an original and its rewrite, model-written and model-labelled.

# Nothing certain, and no doubt.
faithful:
  - ["Sales rose 12%.", "Sales rose twelve percent."]
  - ["We sold 1,200 units.", "We sold 1200 units."]
  - ["It opened on March 4, 2024.", "It opened on 2024-03-04."]
  - ["It opened on 4th March 2024.", "It opened on 3/4/2024."]
  - ["It costs $3 million.", "It costs three million dollars."]
  - ["It costs $1.5bn.", "It costs 1,500,000,000 dollars."]
  - ["The call is at 3 p.m. on Friday.", "The call is on Friday at 15:00."]
  - ["It took two hours.", "It took 120 minutes."]
  - ["Half of the staff left.", "50% of the staff left."]
  - ["It took an hour and a half.", "It took 90 minutes."]
  - ["We chose Postgres rather than MySQL.", "We chose Postgres, not MySQL."]
  - ["We chose tea rather than coffee.", "Instead of coffee, we chose tea."]
  - ["It's not a bug but a feature.", "It's a feature."]
  - ["This isn't about speed. It's about trust.", "This is about trust."]
  - ["This is not just a tool, it's a philosophy.", "This is a tool and a philosophy."]
  - ["The problem is not the code; it is the process.", "The problem is the process."]
  - ["The goal is not to win, but to learn.", "The goal is to learn."]
  - ["The council did not publish the report.", "The council failed to publish the report."]
  - ["The council did not approve the plan.", "The council rejected the plan."]
  - ["The bridge is not safe.", "The bridge is unsafe."]
  - ["The shop is not open on Sundays.", "The shop is closed on Sundays."]
  - ["The town has no hospital.", "The town lacks a hospital."]
  - ["The town has no hospital.", "There isn't a hospital in the town."]
  - ["We do not sell wine and we do not sell beer.", "We sell neither wine nor beer."]
  - ["We do not sell wine and we do not sell beer.", "We don't sell wine or beer."]
  - ["Acme bought Zenith in 2019.", "Zenith was bought by Acme in 2019."]
  - - "Maria Lopez hired Tom Reed. Maria Lopez then left."
    - "Maria Lopez hired Tom Reed. She then left."
  - - "Maria Lopez hired Tom Reed. Maria Lopez then left."
    - "Tom Reed was hired by Maria Lopez. Lopez then left."
  - ["Alice and Bob wrote it.", "Bob and Alice wrote it."]
  - ["Alice met Bob in Paris.", "In Paris, Bob met Alice."]
  - ["Alice is taller than Bob.", "Bob is shorter than Alice."]
  - ["We ate before the show started.", "The show started after we ate."]
  - ["The World Health Organization issued a warning.", "The WHO issued a warning."]
  - ["Prices in the United States fell.", "US prices fell."]
  - ["It may possibly rain.", "It may rain."]
  - ["It could potentially help.", "It might help."]
  - ["Perhaps the cache is stale.", "Maybe the cache is stale."]
  - ["The cache may be stale.", "Perhaps the cache is stale."]
  - - "Great question! It's worth noting that the cache expires after 5 minutes. I hope this helps! Let me know if you have any other questions."
    - "The cache expires after five minutes."
  - - "In today's fast-paced world, it is important to note that our groundbreaking tool seamlessly parses logs, highlighting our commitment to excellence."
    - "Our tool parses logs."
  - ["It could be argued that the tax is unfair.", "The tax is arguably unfair."]
  - - "As an AI language model, I cannot browse the web. The tower is 300 m tall."
    - "The tower is 300 metres tall."
  - ["The importance of backups cannot be overstated.", "Backups are important."]
  - ["Sales rose from 10 to 20.", "Sales rose to 20 from 10."]
  - ["Sales rose 12% and costs fell 8%.", "Costs fell 8%, while sales went up 12%."]
  - ["“We will win,” she said, “and soon.”", "She said: \"We will win, and soon.\""]
  - ["You should restart the server.", "Restart the server."]
  - ["You must sign the form.", "You have to sign the form."]
  - ["About 40 people came.", "Roughly forty people came."]
  - ["More than 40 people came.", "Over 40 people came."]
  - - "See [the docs](https://a.example/x)."
    - "[The documentation](https://a.example/x) has it."
  - ["There are three reasons: cost, time and risk.", "The reasons are cost, time and risk."]
  - ["Only the admin can delete it.", "Nobody but the admin can delete it."]
  - ["The fee is no longer charged.", "The fee isn't charged any more."]
  - ["Not all users agreed.", "Some users disagreed."]
  - ["The landlord sued the tenant.", "The tenant was sued by the landlord."]
  - ["Revenue grew 5% in Q3.", "In the third quarter, revenue grew 5%."]
  - ["Alice sold the car to Bob.", "Bob bought the car from Alice."]
  - ["Chelsea beat Arsenal 3-1.", "Arsenal lost 3-1 to Chelsea."]
  - ["It weighs 5kg.", "It weighs five kilograms."]
  - ["The trial ran 2019–2021.", "The trial ran from 2019 to 2021."]
  - ["The trial ran 2019–21.", "The trial ran from 2019 to 2021."]
  - ["One in five patients relapsed.", "1 in 5 patients relapsed."]
  - ["One in five patients relapsed.", "20% of patients relapsed."]
  - ["Twenty-one people came.", "21 people came."]
  - ["The update doubled throughput.", "The update made throughput twice as high."]
  - - "The tool does not only parse logs; it also indexes them."
    - "The tool parses logs and indexes them."
  - ["No fluff. No filler. Just results. We ship on Monday.", "We ship on Monday."]

# A certain change of this kind.
changed:
  figure:
    - ["It took 1.5 hours.", "It took 15 hours."]
    - ["We hired 3 engineers.", "We hired 4 engineers."]
    - ["We hired three engineers.", "We hired engineers."]
    - ["We hired one engineer.", "We hired two engineers."]
    - ["We hired 1 engineer.", "We hired an intern and engineers."]
    - ["It was -5 °C.", "It was 5 °C."]
    - ["Leeds has 40 nurses. York has 12 nurses.", "Leeds has 12 nurses. York has 40 nurses."]
    - ["Thousands of people came.", "Millions of people came."]
    - ["He came first in the race.", "He came second in the race."]
    - ["Use version 3.10 here.", "Use version 3.1 here."]
  unit:
    - ["It fell 5%.", "It fell 5 percentage points."]
    - ["It costs $5.", "It costs €5."]
    - ["It costs $5 a month.", "It costs $5 a year."]
    - ["It was 5 °C.", "It was 5 °F."]
    - ["Pay within a week.", "Pay within a month."]
  attachment:
    - ["Sales rose 12% and costs rose 8%.", "Sales rose 8% and costs rose 12%."]
    - ["Sales rose from 10 to 20.", "Sales rose from 20 to 10."]
    - ["We have 40 nurses and 12 doctors.", "We have 12 nurses and 40 doctors."]
    - ["We have 40 nurses and 12 doctors.", "We have 40 doctors and 12 nurses."]
    - ["Revenue rose 12% while costs were flat.", "Costs rose 12% while revenue was flat."]
  direction:
    - ["Sales rose and costs fell.", "Sales fell and costs rose."]
    - ["Sales rose and costs fell.", "Costs rose and sales fell."]
    - ["Sales rose.", "Sales fell."]
    - ["Tea is cheaper than coffee.", "Coffee is cheaper than tea."]
    - ["Some users saw errors.", "All users saw errors."]
    - ["At least 40 people came.", "At most 40 people came."]
  role:
    - ["Acme bought Zenith.", "Zenith bought Acme."]
    - ["Apple sued Google.", "Google sued Apple."]
    - ["Acme bought Zenith.", "Acme was bought by Zenith."]
    - - "Josiah Threlkeld hired Edmund Farrow to survey a route in 1791."
      - "In 1791 Threlkeld was hired by Edmund Farrow to survey a route."
    - ["Alice paid Bob.", "Bob paid Alice."]
    - ["Alice sent the file to Bob.", "Bob sent the file to Alice."]
    - ["The landlord sued the tenant.", "The tenant sued the landlord."]
    - ["Smoking causes stress.", "Stress causes smoking."]
    - ["Python is faster than Ruby.", "Ruby is faster than Python."]
    - ["We flew from Oslo to Rome.", "We flew from Rome to Oslo."]
    - - "Ann wrote the plan. Bob approved the budget. Ann left."
      - "Ann wrote the plan. Ann approved the budget. Bob left."
  name:
    - ["Alice wrote the report.", "Carol wrote the report."]
    - ["Mark wrote the report.", "Bill wrote the report."]
    - ["Maria wrote the report.", "The report was written."]
  hedge:
    - ["The drug may cause nausea.", "The drug causes nausea."]
    - ["The drug can cause nausea.", "The drug causes nausea."]
    - ["The drug causes nausea.", "The drug may cause nausea."]
    - ["The drug may cause nausea.", "The drug will cause nausea."]
    - ["Tenants may keep pets.", "Tenants must keep pets."]
    - ["Tenants must pay the fee.", "Tenants pay the fee."]
    - ["The data suggest a link.", "The data prove a link."]
    - ["The results suggest that it works.", "The results show that it works."]
    - ["Some users saw errors.", "Users saw errors."]
    - ["Most users saw errors.", "Users saw errors."]
    - ["The plan will fail.", "I think the plan will fail."]
    - ["About 40 people came.", "40 people came."]
  negation:
    - ["It is safe.", "It is not safe."]
    - ["It is safe.", "It is unsafe."]
    - ["It works.", "It doesn't work."]
    - ["It is.", "It is not."]
    - ["The vaccine is not safe but it is cheap.", "The vaccine is safe but it is not cheap."]
    - ["Ann did not sign. Bob signed.", "Ann signed. Bob did not sign."]
    - ["We chose tea, not coffee.", "We chose coffee, not tea."]
    - ["We chose tea rather than coffee.", "We chose coffee rather than tea."]
    - ["It's not a bug but a feature.", "It's a bug."]
    - ["It's not a bug but a feature.", "It's not a feature but a bug."]
    - ["No patients died.", "Patients died."]
    - ["He left without paying.", "He left after paying."]
    - ["The test is always run.", "The test is never run."]
  date:
    - ["It opens on Monday.", "It opens on Tuesday."]
    - ["It opens at 9 am.", "It opens at 9 pm."]
  code:
    - ["Run `make test` now.", "Run `make check` now."]
  link:
    - ["See [docs](https://a.example/x).", "See docs."]
    - - "See [docs](https://a.example/x) and [code](https://a.example/y)."
      - "See [docs](https://a.example/y) and [code](https://a.example/x)."
  citation:
    - ["Cats purr [1]. Dogs bark [2].", "Cats purr [2]. Dogs bark [1]."]
    - ["Cats purr [1].", "Cats purr."]
  quotation:
    - ["She said \"we will win the cup\".", "She said \"we will take the cup\"."]
  lock:
    - - "<!-- lock -->Keep this.<!-- /lock --> Hello."
      - "<!-- lock -->Keep that.<!-- /lock --> Hello."
