# Invented for copydesk: every name, source and figure.
question: Should the Marlow Street clinic keep sending text reminders?
parts:
  - {id: effect, question: "Did fewer people miss appointments?", answer: "Yes: 7.1% with reminders, against 10.4% without, among 3,120 patients."}
  - {id: older, question: "Did it work for older patients?", answer: "No clear effect over 75, in a group too small to rule one out."}
  - {id: cost, question: "What does it cost?", answer: "£0.04 a message, about £1,900 a year."}
  - {id: health, question: "Did patients' health improve?", answer: "The evidence does not say."}
sources:
  - {id: study, title: Marlow Street reminder study (invented)}
  - {id: accounts, title: Practice accounts (invented)}
quotes:
  - {source: study, part: effect, topic: Attendance, text: "The study assigned 3,120 patients at random to a reminder or to none."}
  - {source: study, part: effect, topic: Attendance, text: "The DNA rate was 7.1% with a reminder and 10.4% without."}
  - {source: study, part: effect, topic: Attendance, text: "Patients with no mobile number on file were left out."}
  - {source: study, part: older, topic: Older patients, text: "No clear effect was seen in patients over 75, but that group was too small to rule one out."}
  - {source: accounts, part: cost, topic: Cost, text: "Messages cost £0.04 each, or about £1,900 a year."}
gaps:
  - {part: health, text: "The study did not measure health outcomes."}
