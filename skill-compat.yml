# yaml-language-server: $schema=schema/config.schema.json
title: Agent Skill compatibility
acceptsAnySkill: true
skills:
  - source: anthropics/skills
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
