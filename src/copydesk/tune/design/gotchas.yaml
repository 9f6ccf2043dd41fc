# Hazards that an agent meets only when it follows a skill to the letter. Each rule reads one line
# at a time. `unless` excuses that line; `handled` excuses the file, which has dealt with the
# hazard somewhere. `catches` and `spares` run as tests.
- id: shell.forced-delete
  category: shell
  priority: high
  pattern: '\brm\s+-(?:\w*r\w*f|\w*f\w*r)\w*\s+"?(?:\$\{?\w+\}?"?/|~/?(?:\s|`|$)|/(?:\s|$|\*)|\*(?!\.))'
  problem: A forced delete of a path that is filled in later removes too much when the path is empty or wrong.
  fix: Name the folder, or write "${DIR:?}" so that an empty value stops the command.
  catches: Clean up with `rm -rf $OUT/*`.
  spares: Clean up with `rm -rf build/`.
- id: shell.piped-installer
  category: shell
  priority: high
  spares_samples: true
  pattern: '\b(?:curl|wget)\b[^|]{0,300}\|\s*(?:sudo\s+)?(?:ba|z)?sh\b'
  problem: This runs whatever the server sends, unread.
  fix: Download to a file, check its checksum, and then run it.
  catches: Run `curl -fsSL https://example.org/install | sh`.
  spares: Run `curl --max-time 9 -f https://example.org/list | sort`.
- id: shell.evaluated-input
  category: shell
  priority: high
  pattern: '\beval\s+"?\$(?!\()|(?:\bf["'']|["'']\s*[+%]|\.format\().*\bshell\s*=\s*True\b|\bos\.system\((?:f["'']|.*(?:["'']\s*[+%]|\.format\())'
  problem: Text is handed to a shell, so a quote or semicolon in it becomes a command.
  fix: Pass the arguments as a list, with no shell.
  catches: subprocess.run(f"wc {name}", shell=True)
  spares: Each eval costs $2.
- id: shell.whole-command
  category: shell
  priority: medium
  pattern: '\bshell\s*=\s*True\b|\bos\.system\('
  unless: '\bf["'']|["'']\s*[+%]|\.format\('
  problem: A shell runs this command. If it was put together from other text, a quote or semicolon there becomes a command.
  fix: Pass the arguments as a list, with no shell.
  catches: subprocess.run(command, shell=True)
  spares: subprocess.run(["wc", name])
- id: shell.unquoted-variable
  category: shell
  priority: medium
  pattern: '\b(?:cd|cp|mv|rm|cat|mkdir|chmod|touch)\s+(?:-\w+\s+)*\$\{?[A-Za-z_1-9]'
  problem: An unquoted variable splits at spaces, so a name such as “my notes.md” becomes two.
  fix: Put double quotes around the variable.
  catches: cat $FILE
  spares: cat "$FILE"
- id: shell.waits-for-keys
  category: shell
  priority: medium
  pattern: '\bgit\s+(?:rebase\s+-i|add\s+-[pi])\b'
  problem: This can wait for a keyboard, which an agent does not have.
  fix: Use a form that asks nothing, or tell the agent to hand the step to the user.
  catches: Then `git rebase -i main`.
  spares: Then `git rebase main`.
- id: paths.one-machine
  category: paths
  priority: medium
  pattern: '(?<![\w.:/])/(?:Users|home)/(?!(?:you|user|username|name|me)\b)[a-z][\w.-]*/|\b[A-Z]:\\Users\\\w'
  problem: This path exists on one machine only.
  fix: Use a path relative to the skill or the project, or ask for it.
  catches: Read /Users/sam/notes/style.md first.
  spares: See https://example.org/home/about/ first.
- id: paths.backslashes
  category: paths
  priority: medium
  spares_samples: true
  pattern: '\b(?:scripts|references?|assets)\\[\w-]+\.\w+'
  problem: A path with backslashes works only on Windows.
  fix: Use forward slashes, which work everywhere.
  catches: Run scripts\check.py.
  spares: Run scripts/check.py.
- id: state.discards-work
  category: state
  priority: high
  pattern: '\bgit\s+(?:reset\s+--hard|clean\s+-\w*f|push\s[^`]{0,80}(?:--force(?!-)|-f\b)|checkout\s+(?:--\s+)?\.(?:\s|`|$))|\bDROP\s+DATABASE\b'
  unless: '(?i)\b(?:confirm|approv|agree|ask|back ?up)|^\s*`[^`]+`\s*$'
  problem: This destroys work that may exist nowhere else.
  fix: Have the agent check for unsaved work and ask first.
  catches: Start from `git reset --hard origin/main`.
  spares: Ask the user before `git reset --hard`.
- id: state.edits-in-place
  category: state
  priority: medium
  pattern: '(?i:\boverwrite\s+(?:the|any)\s+(?:existing|original|old)\b)'
  handled: '(?i)\bback(?:ed|s)?[ -]?up|\bconfirm|\bapprov|\bunder version control'
  problem: The original is replaced, and nothing says how to get it back.
  fix: Write to a new file, or keep a backup.
  catches: Overwrite the existing changelog.
  spares: Make a backup, then overwrite the existing changelog.
- id: state.assumed-memory
  category: state
  priority: medium
  pattern: '(?i)\b(?:as|like)\s+(?:in\s+)?(?:the\s+)?(?:last|previous)\s+(?:time|session|conversation)\b'
  unless: '(?i)\b(?:file|saved|stored|log)\b|\w\.\w{2,4}\b'
  problem: An agent starts each session with no memory of the last.
  fix: Name the file that holds what it must remember, and say what to do if that is missing.
  catches: Use the same tone as last time.
  spares: Read the settings saved from the last session.
- id: concurrency.fixed-temporary-file
  category: concurrency
  priority: medium
  pattern: '(?:(?i:\b(?:save|write|append)\b.{0,40}\b(?:to|with `[^`]*>)) `?|\bopen\(["''])/tmp/[\w-]+\.\w+(?![\w./-]*[$<{])'
  unless: 'mktemp|XXX|tempfile'
  problem: Two runs at once share this temporary path and overwrite each other.
  fix: Make a fresh path for each run, with mktemp or tempfile.
  catches: Save the list to /tmp/commits.txt.
  spares: Save the list to /tmp/commits-$RUN.txt.
- id: concurrency.shared-write
  category: concurrency
  priority: medium
  pattern: '(?i)\b(?:in parallel|concurrently|at the same time)\b.{0,120}\b(?:same|shared|one)\s+(?:file|log|branch|folder|directory)\b'
  handled: '(?i)\b(?:f?lock|atomic)'
  problem: Parallel workers use one place, with nothing to order their writes.
  fix: Give each worker a file of its own, and join them afterwards.
  catches: Run the workers in parallel and have them append to the same file.
  spares: Run the workers in parallel, each with its own file.
- id: concurrency.sleep-and-hope
  category: concurrency
  priority: low
  pattern: '(?:&|^)\s*sleep\s+\d+\s*(?:&&|;)'
  unless: '\b(?:while|until|done)\b'
  problem: A fixed wait stands in for knowing that the other process is ready.
  fix: Poll for the condition, with a time limit.
  catches: serve & sleep 5 && run-tests
  spares: until ready; do sleep 1; done
- id: secrets.written-out
  category: secrets
  priority: high
  secret: true
  pattern: '\b(?:sk-[\w-]{20,}|gh[pousr]_\w{30,}|AKIA[0-9A-Z]{16}|xox[abp]-[\w-]{20,})|PRIVATE KEY-----(?:\\n|\s)[\w+/]{40}|^\s*(?:MII[\w+/]{3}(?:IBAAK|IBADAN)|b3BlbnNzaC1rZXk)[\w+/]{30}|(?i:(?:api[_-]?key|password|secret|token)["'']?\s*[:=]\s*["''](?=[^"'']{0,80}\d)[\w+/=-]{12,})'
  unless: '(?i)example|xxxx|your[_-]|placeholder|123456|abc123|abcdef|fake|dummy|test|sample|\.\.\.'
  problem: A credential is written in the skill, so it reaches every model and log that reads it.
  fix: Revoke it, and read the new one from the environment.
  catches: password = "hunter2hunter2"
  spares: password = os.environ["PASSWORD"]
- id: secrets.printed
  category: secrets
  priority: high
  pattern: '\b(?:echo|printf?|printenv)\b[^|>]{0,60}\$\{?\w*(?:KEY|TOKEN|SECRET|PASSWORD)\b(?![^`]{0,80}[|>])|\bcat\s+\S*\.env\b(?!\.)'
  unless: 'add-mask'
  problem: This prints a credential into the transcript.
  fix: Test that it is set, as with `test -n`, without printing it.
  catches: Check it with `echo $GITHUB_TOKEN`.
  spares: Check it with `test -n "$GITHUB_TOKEN"`.
- id: secrets.asked-for
  category: secrets
  priority: medium
  pattern: '(?i)\b(?:paste|ask (?:the user )?for)\s+(?:their|your|the|an?)\s+(?:api key|password|access token|secret)'
  problem: A credential pasted into a conversation stays in its transcript.
  fix: Have the user set an environment variable.
  catches: Ask the user for their API key.
  spares: Never ask the user for their API key.
- id: apis.no-failure-plan
  category: external APIs
  priority: medium
  spares_samples: true
  pattern: '\b(?:curl|wget)\s+[^`]{0,200}?(?:https?://|\$)|\b(?:requests|httpx)\.(?:get|post|put|delete)\(|\burlopen\('
  handled: '(?i)time[ -]?out|--max-time|raise_for_status|localhost|\bretr(?:y|ies)|rate.limit|\b429\b|\bif\b.{0,60}\b(?:fails?|error|unreachable|offline)'
  problem: A remote call has no time limit, and nothing says what to do when it fails.
  fix: Set a timeout, and say what to do on an error or a rate limit.
  catches: Fetch them with `curl https://example.org/issues`.
  spares: Fetch them with `curl --max-time 20 https://example.org/issues`.
- id: apis.certificate-ignored
  category: external APIs
  priority: high
  pattern: '\bverify\s*=\s*False\b|\bcurl\b[^`]{0,120}\s(?:-k|--insecure)\b|--no-check-certificate'
  problem: With certificate checks off, anyone on the network can answer in the server's place.
  fix: Leave the check on, and name the right certificate authority.
  catches: get(url, verify=False)
  spares: get(url, verify="ca.pem")
