# yaml-language-server: $schema=schema/config.schema.json
title: Agent Skill compatibility
