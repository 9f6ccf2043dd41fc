# Invented for copydesk: every name, source and figure.
question: Did a later start help pupils at Norcott High?
parts:
  - {id: sleep, question: "Did pupils sleep more?", answer: "Yes: 24 minutes a night by wristband, though pupils reported 50."}
  - {id: lateness, question: "Were fewer of them late?", answer: "Yes: late arrivals fell from 61 to 38 a week."}
  - {id: grades, question: "Did grades improve?", answer: "No: they did not change significantly."}
  - {id: clubs, question: "Was anything lost?", answer: "Club attendance fell by a fifth."}
sources:
  - {id: study, title: Norcott sleep study (invented)}
  - {id: poll, title: Student council poll (invented)}
  - {id: governors, title: Governors' minutes (invented)}
quotes:
  - {source: governors, part: sleep, topic: Sleep, text: "The first lesson moved from 8:10 to 9:00 in September."}
  - {source: study, part: sleep, topic: Sleep, text: "Wristbands worn by 74 volunteers showed 24 minutes more sleep a night."}
  - {source: poll, part: sleep, topic: Sleep, text: "Pupils said that they slept 50 minutes more a night."}
  - {source: governors, part: lateness, topic: Lateness, text: "Late arrivals fell from 61 to 38 a week."}
  - {source: study, part: grades, topic: Grades, text: "Grades did not change significantly."}
  - {source: governors, part: clubs, topic: Clubs, text: "Attendance at after-school clubs fell by a fifth."}
  - {source: governors, part: clubs, topic: Clubs, text: "Some parents blamed the later bus home."}
disagreements: [[2, 3]]
