# What is left over from a chat. Errors are the forms that no one writes on purpose.

- id: residue.assistant
  kind: residue
  level: error
  reason: The model is talking about itself, so this was pasted from a chat unread.
  message: “{match}” is left over from a chat. Delete the sentence.
  habit: stock-language
  weight: 3
  phrases:
    - as (an ai|a large) language model
    - as an (ai|ai assistant|ai model|artificial intelligence), i
    - as a language model, i
    - (i'm|i am) (|just |only )(an ai|a large) (language model|assistant)
    - (as of|up to|since) my (last|latest) (knowledge|training) (update|cutoff|cut-off)
    - as of my last update
    - my (knowledge|training|training data) (cutoff|cut-off)
    - i (don't|do not) have (access to real-time|real-time access|the ability to browse)
    - i (cannot|can't) (fulfill|fulfil|assist with|comply with) (that|this|your) request
    - (i'm|i am) sorry, but i (cannot|can't) (assist|help) with that
    - ^regenerate response
  options: {removable: true}
  catches: As an AI language model, I have never tasted quince.
  allows: The paper describes an AI language model.

- id: residue.handover
  kind: residue
  level: error
  reason: This speaks to the person who asked for the text, and not to its reader.
  message: “{match}” is left over from a chat. Delete the sentence.
  habit: stock-language
  weight: 3
  phrases:
    - ^(certainly|sure|absolutely|of course|sure thing|great question)(!|,) (here's|here is|here are|below is|i'd be happy to|i can help)
    - ^(certainly|great question|excellent question)!
    - (here's|here is) (a|the|your) (revised|rewritten|polished|reworded|refined|more concise|more polished) (version|draft|text|paragraph|essay|email)
    - would you like me to (expand|elaborate|revise|rewrite|adjust|draft|generate|make it|add more|provide|turn this|tailor|shorten)
    - let me know if (you'd|you would) like me to (expand|elaborate|revise|rewrite|adjust|tailor|shorten|make any|add)
    - ^(|do you )want me to (turn this into|make it shorter|make it punchier|make it more|tailor it|tailor this)
    - ^i hope this helps!
  options: {removable: true}
  catches: Certainly! Here is a short history of the quince.
  allows: It is certainly here in the orchard.

- id: residue.pleasantry
  kind: residue
  reason: An assistant's courtesy. A letter may mean it; a document seldom does.
  message: “{match}” sounds like a chat reply. Cut it unless you are answering someone.
  habit: stock-language
  weight: 2
  phrases:
    - (i hope|hope) (this|that) helps
    - (that's a|that's an|this is a|what a|what an) (great|excellent|fantastic|insightful) question
    - ^(great|excellent) question
    - (you're|you are) absolutely right
    - let me know if (you'd like|you would like|you need|you have any|there's anything)
    - (i'd|i would) be (happy|glad) to (help|assist)
    - (feel free to|don't hesitate to|do not hesitate to) (ask|reach out)
    - i hope this (email|message) finds you well
    - i apologi(z|s)e for (the|any) (confusion|oversight)
    - ^(would you like me to|is there anything else|want me to)
    - ^if (you want|you'd like|you like|it helps|helpful), i can
    - (just say the word|happy to dig deeper|happy to go deeper)
    - feel free to (adjust|tweak|customize|customise|personalize|tailor) (the tone|it|this|the wording|as needed)
    - let me know if you want (a|me to) (shorter|longer|more|version|expand|adjust|tweak)
  options: {removable: true}
  catches: You're absolutely right about the dates.
  allows: The dates are right.

- id: residue.citation-token
  kind: residue
  level: error
  reason: A chat interface's internal citation mark, which points at nothing here.
  message: “{match}” is a chat tool's citation mark. Replace it with a real citation.
  detector: citation-tokens
  catches: The dam opened in 1936 【4:0†source】.
  allows: The dam opened in 1936 [4].

- id: residue.entity-marker
  kind: residue
  level: error
  reason: A chat interface wrapped this name for its own display, and the wrapping was pasted too.
  message: A chat tool's marker stands here. Write “{name}”.
  detector: entity-markers
  safe: true
  catches: The ferry docks at entity["city","Leith",0] at noon.
  allows: The code reads `entity["city"]` from the row.

- id: residue.tracking-link
  kind: residue
  level: error
  reason: The address tells the site, and any reader who looks, that the link came from a chat.
  message: Remove “{tracker}” from this link.
  detector: tracking-links
  safe: true
  catches: See [the timetable](https://example.org/ferry?utm_source=chatgpt.com).
  allows: See [the timetable](https://example.org/ferry?utm_source=newsletter).

- id: placeholder.unfilled
  kind: residue
  level: error
  reason: A slot in a template was never filled in.
  message: Fill in or delete “{match}”.
  pattern: '\[(?:(?:insert|recipient''s|add your) [^\[\]\n]{2,60}|your (?:[^\[\]\n]{0,40} )?(?:name|here|title|position|company|organi[sz]ation|address|email|phone|number|signature|information|city|field|industry)|(?:company|client|recipient|customer|product|sender|author|full|first|last|hiring manager)(?:''s)? name|placeholder[^\[\]\n]{0,40}|[\w ]{2,30} goes here|(?:name|date|link|title|citation|source) here|company|(?:job|position) title|(?:(?<=dear \[)|(?<=hi \[)|(?<=hello \[)|(?<=regards, \[)|(?<=sincerely, \[)|(?<=best, \[)|(?<=thanks, \[))name)\]'
  catches: Dear [Recipient Name], the parcel is late.
  allows: He said that [the parcel] was late.

- id: placeholder.filler
  kind: residue
  level: error
  reason: Dummy text stands where the real text should be.
  message: Replace “{match}” with the real text.
  phrases: [lorem ipsum dolor, insert (text|name|title|date|link|citation) here]
  catches: Our story began in 1990. Lorem ipsum dolor sit amet.
  allows: Designers fill a page with lorem ipsum.

- id: placeholder.note
  kind: residue
  reason: It may be a slot or a note to self that was meant to go before publication.
  message: “{match}” looks unfinished. Fill it in or delete it.
  pattern: '\[(?:(?:todo|tbd|tk|fixme)\b[^\[\]\n]{0,60}|citation needed)\]'
  catches: The mill closed in [TK year].
  allows: The mill closed in 1974.

- id: placeholder.slot
  kind: residue
  reason: A manual may leave a slot for its reader; in any other text it was meant to be filled.
  message: “{match}” looks like a slot. Fill it in, unless it is the reader's to fill.
  pattern: '\[your (?![^\[\]\n]*\b(?:name|here|title|position|company|organi[sz]ation|address|email|phone|number|signature|information|city|field|industry)\])[^\[\]\n]{2,60}\]'
  catches: I have worked for [your years of service] at the mill.
  allows: I have worked for [nine years] at the mill.

- id: reasoning.leak
  kind: residue
  reason: The model's working has been left in with its answer.
  message: “{match}” is thinking aloud about the task. Keep only the result.
  habit: stock-language
  weight: 2
  phrases:
    - ^(okay|ok|alright|so|first|hmm), (|so )the user
    - the user (is asking|has asked|asked|wants) me (to|for|about)
    - ^the user is asking (for|about)
    - (let me|let's) (think|work through this|think through this|think about this) step by step
    - ^let me (think|reconsider|re-read|double-check|break this down|analyze|draft|craft|rephrase)
    - ^(wait|hmm|actually|but wait), (let me|i need to|i should|the user|the prompt)
    - i (need to|should) (make sure|ensure) (the|my|that the|that my) (response|answer)
    - (based on|from) the (provided|given) (context|text|information|search results)
    - (as per|per) your (request|instructions)
  catches: Okay, the user wants a toast for a wedding.
  allows: The user types a password.

- id: reasoning.tag
  kind: residue
  level: error
  reason: These tags wrap a model's private reasoning.
  message: A model's reasoning starts here. Delete it, with its tags.
  detector: reasoning-tags
  catches: <thinking>Keep it short.</thinking> The shop opens at nine.
  allows: The log shows a `<thinking>` tag.
