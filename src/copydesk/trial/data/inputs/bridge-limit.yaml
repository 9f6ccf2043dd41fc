# Invented for copydesk: every name, source and figure.
question: Can heavy lorries cross Aldermoor Bridge?
parts:
  - {id: limit, question: "What is the weight limit?", answer: "18 tonnes since the 2024 inspection. The 26-tonne limit is outdated."}
  - {id: detour, question: "Is there another way?", answer: "Yes: by Fenn Cross, which adds 14 km."}
sources:
  - {id: register, title: County bridge register 2019 (invented)}
  - {id: notice, title: Highways notice 2024 (invented)}
quotes:
  - {source: register, part: limit, topic: Weight limit, text: "As of 2019, Aldermoor Bridge is rated for 26 tonnes."}
  - {source: notice, part: limit, topic: Weight limit, text: "After the 2024 inspection, the limit was cut to 18 tonnes."}
  - {source: notice, part: detour, topic: Detour, text: "Heavier vehicles must go by Fenn Cross, which adds 14 km."}
