# Invented for copydesk: every name, source and figure.
question: Did moving Quillfeather's orders to the new database make checkout faster?
parts:
  - {id: speed, question: "Is checkout faster?", answer: "The median fell from 180 ms to 95 ms, but the slowest 1% of requests got slower."}
  - {id: uptime, question: "Has it been reliable?", answer: "There was one outage of 47 minutes, and no orders were lost."}
  - {id: bill, question: "What does it cost now?", answer: "$6,300 a month by the June invoice. The $4,800 was a forecast."}
sources:
  - {id: plan, title: "Migration plan, January (invented)"}
  - {id: metrics, title: Performance review (invented)}
  - {id: incident, title: Incident report (invented)}
  - {id: invoice, title: June invoice summary (invented)}
quotes:
  - {source: metrics, part: speed, topic: Speed, text: "Median checkout latency fell from 180 ms to 95 ms."}
  - {source: metrics, part: speed, topic: Speed, text: "Latency for the slowest 1% of requests rose from 1.2 seconds to 1.9 seconds."}
  - {source: metrics, part: speed, topic: Speed, text: "A cache was added in the same week, so the gain cannot be credited to the database alone."}
  - {source: incident, part: uptime, topic: Reliability, text: "Checkout was down for 47 minutes on 9 May, when the WAL filled its disk."}
  - {source: incident, part: uptime, topic: Reliability, text: "No orders were lost."}
  - {source: plan, part: bill, topic: Cost, text: "We expect hosting to cost $4,800 a month."}
  - {source: invoice, part: bill, topic: Cost, text: "Hosting came to $6,300 in June."}
disagreements: []
