# What `--agent NAME` runs. Each program's own sandbox and questions are off, since it is in uidiff's sandbox, and so
# are its telemetry and update checks.
#
# package: what npm installs it from
# keys:    variables that may hold its key; the program is given the key in the first
# server:  the variable that holds its server's address, which --base-url replaces
# command: bash, in which $program is its path, and $model and $server may be empty

codex:
  package: "@openai/codex"
  keys: [CODEX_API_KEY, OPENAI_API_KEY]
  server: OPENAI_BASE_URL
  command: |
    provider="{name='custom', base_url='$server', env_key='CODEX_API_KEY', wire_api='responses'}"
    "$program" exec --skip-git-repo-check --dangerously-bypass-approvals-and-sandbox --ephemeral --color never \
      -c analytics.enabled=false -c check_for_update_on_startup=false \
      ${server:+-c model_provider=custom -c "model_providers.custom=$provider"} \
      ${model:+--model "$model"} - < TASK.md

claude:
  package: "@anthropic-ai/claude-code"
  keys: [ANTHROPIC_API_KEY]
  server: ANTHROPIC_BASE_URL
  command: |
    export CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 DISABLE_TELEMETRY=1 DISABLE_AUTOUPDATER=1
    [ "$PWD" != /task ] || export IS_SANDBOX=1  # where the sandbox has to run it as root
    env ${server:+"ANTHROPIC_BASE_URL=$server"} \
      "$program" --print --dangerously-skip-permissions --no-session-persistence --verbose --output-format stream-json \
      ${model:+--model "$model"} < TASK.md

gemini:
  package: "@google/gemini-cli"
  keys: [GEMINI_API_KEY]
  server: GOOGLE_GEMINI_BASE_URL
  command: |
    mkdir -p ~/.gemini  # it reads these settings from no flag, and those of --home stand
    [ -e ~/.gemini/settings.json ] || echo '{"privacy": {"usageStatisticsEnabled": false},
      "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
      "telemetry": {"enabled": false}, "security": {"auth": {"selectedType": "gemini-api-key"}}}' > ~/.gemini/settings.json
    env ${server:+"GOOGLE_GEMINI_BASE_URL=$server"} \
      "$program" --skip-trust --approval-mode yolo --output-format stream-json ${model:+--model "$model"} < TASK.md
