# yaml-language-server: $schema=schema/config.schema.json
title: Agent Skill compatibility
acceptsAnySkill: true
skills:
  - source: anthropics/skills
    name: algorithmic-art
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Makes generative art in p5.js, zh: 用 p5.js 创作生成艺术 }
  - source: anthropics/skills
    name: brand-guidelines
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Styles documents in Anthropic's colours and fonts, zh: 为文档套用 Anthropic 的品牌配色和字体 }
  - source: anthropics/skills
    name: canvas-design
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Designs posters and artwork as PNG or PDF, zh: 设计 PNG 或 PDF 格式的海报与插画 }
  - source: anthropics/skills
    name: claude-api
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Explains how to program against the Claude API, zh: 讲解如何调用 Claude API }
  - source: anthropics/skills
    name: doc-coauthoring
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Drafts specs and proposals together with you, zh: 与你共同起草方案和技术文档 }
  - source: anthropics/skills
    name: docx
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Writes and edits Word documents, zh: 编写和编辑 Word 文档 }
  - source: anthropics/skills
    name: frontend-design
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Gives web pages a considered visual design, zh: 为网页前端做视觉设计 }
  - source: anthropics/skills
    name: internal-comms
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Writes status updates and company newsletters, zh: 撰写进展汇报和公司内部通讯 }
  - source: anthropics/skills
    name: mcp-builder
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Helps to write an MCP server, zh: 帮助编写 MCP 服务器 }
  - source: anthropics/skills
    name: pdf
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: "Reads, merges, splits and fills in PDF files", zh: 读取、合并、拆分和填写 PDF 文件 }
  - source: anthropics/skills
    name: pptx
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Makes and edits PowerPoint slides, zh: 制作和编辑 PPT 幻灯片 }
  - source: anthropics/skills
    name: skill-creator
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Writes skills and tests how well they work, zh: 编写 Skill 并测试其效果 }
  - source: anthropics/skills
    name: slack-gif-creator
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Makes animated GIFs that fit Slack's limits, zh: 制作符合 Slack 限制的 GIF 动图 }
  - source: anthropics/skills
    name: template-skill
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: An empty skill to copy as a start, zh: 可供复制的空白 Skill 模板 }
  - source: anthropics/skills
    name: theme-factory
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Applies a colour and font theme to slides or pages, zh: 为幻灯片或网页套用配色与字体主题 }
  - source: anthropics/skills
    name: web-artifacts-builder
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Bundles a React app into one HTML artifact, zh: 把 React 应用打包成单个 HTML 页面 }
  - source: anthropics/skills
    name: webapp-testing
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Tests a local web app in a browser with Playwright, zh: 用 Playwright 在浏览器中测试本地网页应用 }
  - source: anthropics/skills
    name: xlsx
    commit: 9d2f1ae187231d8199c64b5b762e1bdf2244733d
    about: { en: Builds and edits Excel spreadsheets and CSV files, zh: 创建和编辑 Excel 表格与 CSV 文件 }

  - source: arvindrk/extract-design-system
    name: extract-design-system
    commit: 67e925f52c48d04841e5feab45df10d9a56e3941
    about: { en: Turns a website's colours and fonts into design tokens, zh: 把网站的配色和字体提取为设计令牌 }

  - source: coreyhaines31/marketingskills
    name: ab-testing
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Sets up A/B tests, zh: 设计 A/B 测试 }
  - source: coreyhaines31/marketingskills
    name: ad-creative
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Writes advert headlines and variants, zh: 撰写广告标题和多版文案 }
  - source: coreyhaines31/marketingskills
    name: ads
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Plans paid advertising campaigns, zh: 规划付费广告投放 }
  - source: coreyhaines31/marketingskills
    name: ai-seo
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Gets content cited in AI search answers, zh: 让内容被 AI 搜索引用 }
  - source: coreyhaines31/marketingskills
    name: analytics
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Sets up web analytics and event tracking, zh: 配置网站分析和埋点 }
  - source: coreyhaines31/marketingskills
    name: aso
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Improves an app's store page, zh: 优化应用商店页面 }
  - source: coreyhaines31/marketingskills
    name: churn-prevention
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Keeps subscribers from cancelling, zh: 减少订阅用户流失 }
  - source: coreyhaines31/marketingskills
    name: co-marketing
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Plans marketing with partner companies, zh: 策划与合作伙伴的联合营销 }
  - source: coreyhaines31/marketingskills
    name: cold-email
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Writes sales emails to new contacts, zh: 撰写销售开发邮件 }
  - source: coreyhaines31/marketingskills
    name: community-marketing
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Grows a community around a product, zh: 运营产品社群 }
  - source: coreyhaines31/marketingskills
    name: competitor-profiling
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Researches competitors from their websites, zh: 根据官网调研竞争对手 }
  - source: coreyhaines31/marketingskills
    name: competitors
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Writes pages that compare a product with rivals, zh: 撰写竞品对比页面 }
  - source: coreyhaines31/marketingskills
    name: content-strategy
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Decides what content to publish, zh: 制定内容策略 }
  - source: coreyhaines31/marketingskills
    name: copy-editing
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Polishes marketing text, zh: 润色营销文案 }
  - source: coreyhaines31/marketingskills
    name: copywriting
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Writes marketing text for web pages, zh: 为网页撰写营销文案 }
  - source: coreyhaines31/marketingskills
    name: cro
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Raises a page's conversion rate, zh: 提高页面转化率 }
  - source: coreyhaines31/marketingskills
    name: customer-research
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Runs and sums up customer interviews, zh: 开展并总结客户调研 }
  - source: coreyhaines31/marketingskills
    name: directory-submissions
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Gets a product listed in directories, zh: 把产品提交到各类导航站 }
  - source: coreyhaines31/marketingskills
    name: emails
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Plans automated email sequences, zh: 策划自动化邮件序列 }
  - source: coreyhaines31/marketingskills
    name: free-tools
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Plans a free tool that attracts customers, zh: 策划用于获客的免费工具 }
  - source: coreyhaines31/marketingskills
    name: image
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Makes images for marketing, zh: 制作营销图片 }
  - source: coreyhaines31/marketingskills
    name: influencer-marketing
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Plans campaigns with influencers, zh: 策划网红达人合作 }
  - source: coreyhaines31/marketingskills
    name: launch
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Plans a product launch, zh: 策划产品发布 }
  - source: coreyhaines31/marketingskills
    name: lead-magnets
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Plans downloads that collect email sign-ups, zh: 策划用于收集线索的免费资料 }
  - source: coreyhaines31/marketingskills
    name: marketing-council
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Gives several experts' views on a marketing question, zh: 模拟多位专家讨论营销问题 }
  - source: coreyhaines31/marketingskills
    name: marketing-ideas
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Suggests ways to market software, zh: 为软件产品提供营销点子 }
  - source: coreyhaines31/marketingskills
    name: marketing-loops
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Sets up marketing work that repeats on a schedule, zh: 建立定期自动执行的营销流程 }
  - source: coreyhaines31/marketingskills
    name: marketing-plan
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Writes a full marketing plan, zh: 撰写完整的营销计划 }
  - source: coreyhaines31/marketingskills
    name: marketing-psychology
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Uses behavioural science in marketing, zh: 把行为心理学用于营销 }
  - source: coreyhaines31/marketingskills
    name: offers
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: "Shapes an offer, with bonuses and guarantees", zh: 设计销售方案、赠品和保障 }
  - source: coreyhaines31/marketingskills
    name: onboarding
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Improves a new user's first steps, zh: 优化新用户引导 }
  - source: coreyhaines31/marketingskills
    name: paywalls
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Designs paywalls and upgrade prompts, zh: 设计付费墙和升级提示 }
  - source: coreyhaines31/marketingskills
    name: popups
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Designs pop-ups and banners, zh: 设计弹窗和横幅 }
  - source: coreyhaines31/marketingskills
    name: pricing
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Works out prices and plans, zh: 制定价格和套餐 }
  - source: coreyhaines31/marketingskills
    name: product-marketing
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Records a product's positioning for the other skills, zh: 记录产品定位，供其他 Skill 使用 }
  - source: coreyhaines31/marketingskills
    name: programmatic-seo
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Generates many search-friendly pages from data, zh: 用数据批量生成 SEO 页面 }
  - source: coreyhaines31/marketingskills
    name: prospecting
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Builds lists of sales leads, zh: 整理潜在客户名单 }
  - source: coreyhaines31/marketingskills
    name: public-relations
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Gets press coverage, zh: 争取媒体报道和公关 }
  - source: coreyhaines31/marketingskills
    name: referrals
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Designs referral and affiliate programmes, zh: 设计推荐和分销计划 }
  - source: coreyhaines31/marketingskills
    name: revops
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Organises how leads pass from marketing to sales, zh: 梳理线索从市场到销售的流程 }
  - source: coreyhaines31/marketingskills
    name: sales-enablement
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Writes pitch decks and sales scripts, zh: 编写销售演示稿和话术 }
  - source: coreyhaines31/marketingskills
    name: schema
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Adds structured data for search engines, zh: 为搜索引擎添加结构化数据 }
  - source: coreyhaines31/marketingskills
    name: seo-audit
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Finds a website's SEO problems, zh: 诊断网站的 SEO 问题 }
  - source: coreyhaines31/marketingskills
    name: signup
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Makes signing up easier, zh: 优化注册流程 }
  - source: coreyhaines31/marketingskills
    name: site-architecture
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Plans a website's pages and navigation, zh: 规划网站结构和导航 }
  - source: coreyhaines31/marketingskills
    name: sms
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Plans text message campaigns, zh: 策划短信营销 }
  - source: coreyhaines31/marketingskills
    name: social
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Writes and schedules social media posts, zh: 撰写并安排社交媒体内容 }
  - source: coreyhaines31/marketingskills
    name: video
    commit: c21a984a56da10fb6085e6334f6f60929220a4da
    about: { en: Makes marketing videos with AI tools, zh: 用 AI 工具制作营销视频 }

  - source: emilkowalski/skills
    name: animation-vocabulary
    commit: e695d13cb298db0f46d5ef05be2ad13fa12908a6
    about: { en: Names the animation effect that you describe, zh: 根据描述给出动效的名称 }
  - source: emilkowalski/skills
    name: apple-design
    commit: e695d13cb298db0f46d5ef05be2ad13fa12908a6
    about: { en: Brings Apple-like gestures and motion to the web, zh: 在网页中实现苹果风格的手势与动效 }
  - source: emilkowalski/skills
    name: emil-design-eng
    commit: e695d13cb298db0f46d5ef05be2ad13fa12908a6
    about: { en: Advice on the fine details of interfaces, zh: 关于界面细节打磨的建议 }
  - source: emilkowalski/skills
    name: find-animation-opportunities
    commit: e695d13cb298db0f46d5ef05be2ad13fa12908a6
    about: { en: Suggests where an interface could use animation, zh: 指出界面中适合加动效的地方 }
  - source: emilkowalski/skills
    name: improve-animations
    commit: e695d13cb298db0f46d5ef05be2ad13fa12908a6
    about: { en: Audits a project's animations and plans fixes, zh: 审查项目动效并制定改进计划 }
  - source: emilkowalski/skills
    name: pick-ui-library
    commit: e695d13cb298db0f46d5ef05be2ad13fa12908a6
    about: { en: Recommends a library for a frontend need, zh: 为前端需求推荐组件库 }
  - source: emilkowalski/skills
    name: review-animations
    commit: e695d13cb298db0f46d5ef05be2ad13fa12908a6
    about: { en: Reviews animation code strictly, zh: 严格评审动效代码 }

  - source: firebase/agent-skills
    name: extension-to-functions-codebase
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Moves a Firebase extension to Cloud Functions, zh: 把 Firebase 扩展迁移为云函数 }
  - source: firebase/agent-skills
    name: firebase-ai-logic-basics
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Calls Gemini from a Firebase app, zh: 在 Firebase 应用中调用 Gemini }
  - source: firebase/agent-skills
    name: firebase-app-hosting-basics
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Deploys server-rendered apps to Firebase, zh: 把服务端渲染应用部署到 Firebase }
  - source: firebase/agent-skills
    name: firebase-auth-basics
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Adds sign-in with Firebase, zh: 用 Firebase 实现登录认证 }
  - source: firebase/agent-skills
    name: firebase-basics
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Sets up a Firebase project and its command line, zh: 初始化 Firebase 项目和命令行 }
  - source: firebase/agent-skills
    name: firebase-crashlytics
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Adds crash reports with Crashlytics, zh: 用 Crashlytics 收集崩溃报告 }
  - source: firebase/agent-skills
    name: firebase-data-connect
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Builds a Postgres backend on Firebase, zh: 在 Firebase 上搭建 Postgres 后端 }
  - source: firebase/agent-skills
    name: firebase-firestore
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Models and queries a Firestore database, zh: 设计和查询 Firestore 数据库 }
  - source: firebase/agent-skills
    name: firebase-hosting-basics
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Deploys a static website to Firebase, zh: 把静态网站部署到 Firebase }
  - source: firebase/agent-skills
    name: firebase-remote-config-basics
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Handles feature flags in Firebase, zh: 管理 Firebase 远程配置和功能开关 }
  - source: firebase/agent-skills
    name: firebase-security-rules-auditor
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Looks for holes in Firebase security rules, zh: 检查 Firebase 安全规则的漏洞 }
  - source: firebase/agent-skills
    name: xcode-project-setup
    commit: 073edf7bb747c27b9c911a9126adaa5bc4648fdc
    about: { en: Adds Swift packages to an Xcode project, zh: 为 Xcode 项目添加 Swift 依赖 }

  - source: firecrawl/cli
    name: firecrawl
    commit: f2f27896252a210d5ac1b07459d5591de6301670
    about: { en: Searches and scrapes the web with Firecrawl, zh: 用 Firecrawl 搜索和抓取网页 }

  - source: get-convex/agent-skills
    name: convex-create-component
    commit: dc8ff761cfe4da450af2ea8a9ec708f737064bed
    about: { en: Writes a reusable Convex backend component, zh: 编写可复用的 Convex 后端组件 }
  - source: get-convex/agent-skills
    name: convex-migration-helper
    commit: dc8ff761cfe4da450af2ea8a9ec708f737064bed
    about: { en: Migrates a Convex database in safe steps, zh: 分步安全地迁移 Convex 数据库 }
  - source: get-convex/agent-skills
    name: convex-performance-audit
    commit: dc8ff761cfe4da450af2ea8a9ec708f737064bed
    about: { en: Finds why a Convex app is slow, zh: 排查 Convex 应用的性能问题 }
  - source: get-convex/agent-skills
    name: convex-quickstart
    commit: dc8ff761cfe4da450af2ea8a9ec708f737064bed
    about: { en: Starts a project with a Convex backend, zh: 用 Convex 后端启动项目 }
  - source: get-convex/agent-skills
    name: convex-setup-auth
    commit: dc8ff761cfe4da450af2ea8a9ec708f737064bed
    about: { en: Adds sign-in to a Convex app, zh: 为 Convex 应用添加登录认证 }

  - source: heygen-com/hyperframes
    name: captions-overlay
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Rules for laying captions over a video, zh: 在视频上叠加字幕的规则 }
  - source: heygen-com/hyperframes
    name: changelog-video
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Makes a short video from a changelog, zh: 把更新日志做成短视频 }
  - source: heygen-com/hyperframes
    name: cut-the-curve
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: A set of transitions between video scenes, zh: 视频场景转场技法合集 }
  - source: heygen-com/hyperframes
    name: embedded-captions
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Adds subtitles to a video of a speaker, zh: 为口播视频添加字幕 }
  - source: heygen-com/hyperframes
    name: faceless-explainer
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Makes an explainer video from text, zh: 把文字做成讲解视频 }
  - source: heygen-com/hyperframes
    name: figma
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Brings Figma designs into a HyperFrames video, zh: 把 Figma 设计导入 HyperFrames 视频 }
  - source: heygen-com/hyperframes
    name: general-video
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Makes any other kind of HyperFrames video, zh: 制作其他各类 HyperFrames 视频 }
  - source: heygen-com/hyperframes
    name: hyperframes
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Picks the workflow for making a video from HTML, zh: 为用 HTML 制作视频选择工作流 }
  - source: heygen-com/hyperframes
    name: hyperframes-animation
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Animates HyperFrames scenes, zh: 为 HyperFrames 场景制作动画 }
  - source: heygen-com/hyperframes
    name: hyperframes-audio
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Mixes the sound of a HyperFrames video, zh: 为 HyperFrames 视频混音 }
  - source: heygen-com/hyperframes
    name: hyperframes-cli
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Previews and renders videos from the command line, zh: 通过命令行预览和渲染视频 }
  - source: heygen-com/hyperframes
    name: hyperframes-core
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Explains how a HyperFrames project is structured, zh: 讲解 HyperFrames 项目的结构 }
  - source: heygen-com/hyperframes
    name: hyperframes-creative
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: "Chooses a video's colours, type and narration", zh: 确定视频的配色、字体和旁白 }
  - source: heygen-com/hyperframes
    name: hyperframes-keyframes
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Adds zooms and camera moves to a video, zh: 为视频添加缩放和运镜 }
  - source: heygen-com/hyperframes
    name: hyperframes-registry
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Adds ready-made blocks to a video, zh: 为视频添加现成的组件 }
  - source: heygen-com/hyperframes
    name: media-use
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: "Finds music, sounds, images and voices for a video", zh: 为视频准备音乐、音效、图片和配音 }
  - source: heygen-com/hyperframes
    name: motion-doctrine
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Rules that keep motion continuous across scenes, zh: 让多个场景的运动保持连贯的规则 }
  - source: heygen-com/hyperframes
    name: motion-graphics
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Makes short animated titles and charts, zh: 制作简短的动态文字和图表 }
  - source: heygen-com/hyperframes
    name: music-to-video
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Cuts a video to the beat of a song, zh: 按音乐节拍制作卡点视频 }
  - source: heygen-com/hyperframes
    name: oversized-cursor
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Animates a large mouse pointer in demo videos, zh: 在演示视频中加入大号鼠标指针动画 }
  - source: heygen-com/hyperframes
    name: pr-to-video
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Explains a pull request as a video, zh: 用视频讲解一个 PR }
  - source: heygen-com/hyperframes
    name: product-launch-video
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Makes a promotional video for a product, zh: 制作产品宣传视频 }
  - source: heygen-com/hyperframes
    name: remotion-to-hyperframes
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Converts a Remotion video to HyperFrames, zh: 把 Remotion 视频转换为 HyperFrames }
  - source: heygen-com/hyperframes
    name: seam-craft
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Makes scene transitions render correctly, zh: 确保场景转场渲染正确 }
  - source: heygen-com/hyperframes
    name: slideshow
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Builds an interactive slide deck, zh: 制作可交互的幻灯片 }
  - source: heygen-com/hyperframes
    name: talking-head-recut
    commit: 59a69a145bfbd0f10dee72246b68ee5d9bd71063
    about: { en: Adds graphics to an interview or podcast video, zh: 为访谈或播客视频添加图文包装 }

  - source: higgsfield-ai/skills
    name: higgsfield-brandkit
    commit: fb18134b4aabe99c4bf7ff01c8f4883400efc80d
    about: { en: Makes a logo and brand identity with Higgsfield, zh: 用 Higgsfield 制作标志和品牌视觉 }
  - source: higgsfield-ai/skills
    name: higgsfield-generate
    commit: fb18134b4aabe99c4bf7ff01c8f4883400efc80d
    about: { en: "Makes images, video and audio with Higgsfield", zh: 用 Higgsfield 生成图片、视频和音频 }
  - source: higgsfield-ai/skills
    name: higgsfield-marketplace-cards
    commit: fb18134b4aabe99c4bf7ff01c8f4883400efc80d
    about: { en: Makes product images for online marketplaces, zh: 制作电商主图和详情图 }
  - source: higgsfield-ai/skills
    name: higgsfield-product-photoshoot
    commit: fb18134b4aabe99c4bf7ff01c8f4883400efc80d
    about: { en: Makes studio-style product photos, zh: 生成影棚效果的产品照片 }
  - source: higgsfield-ai/skills
    name: higgsfield-soul-id
    commit: fb18134b4aabe99c4bf7ff01c8f4883400efc80d
    about: { en: Teaches an image model one person's face, zh: 训练保持人脸一致的形象模型 }
  - source: higgsfield-ai/skills
    name: higgsfield-video-explainer
    commit: fb18134b4aabe99c4bf7ff01c8f4883400efc80d
    about: { en: "Makes a narrated, animated explainer video", zh: 制作带旁白的动画讲解视频 }
  - source: higgsfield-ai/skills
    name: higgsfield-websites
    commit: fb18134b4aabe99c4bf7ff01c8f4883400efc80d
    about: { en: Builds and hosts a website on Higgsfield, zh: 在 Higgsfield 上搭建并发布网站 }
  - source: higgsfield-ai/skills
    name: higgsfield-youtube-thumbnail
    commit: fb18134b4aabe99c4bf7ff01c8f4883400efc80d
    about: { en: Makes YouTube thumbnails and video covers, zh: 制作 YouTube 缩略图和视频封面 }

  - source: JuliusBrussee/caveman
    name: cavecrew
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Chooses when to hand work to terse subagents, zh: 判断何时把任务交给输出简短的子代理 }
  - source: JuliusBrussee/caveman
    name: caveman
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Answers in very few words to save tokens, zh: 用极简的回答节省 token }
  - source: JuliusBrussee/caveman
    name: caveman-commit
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Writes very short git commit messages, zh: 编写极简的 git 提交信息 }
  - source: JuliusBrussee/caveman
    name: caveman-compress
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Shrinks memory files such as CLAUDE.md, zh: 压缩 CLAUDE.md 等记忆文件 }
  - source: JuliusBrussee/caveman
    name: caveman-discover
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Labels a repository's LLM calls for cost tracking, zh: 为仓库中的大模型调用打标签以统计成本 }
  - source: JuliusBrussee/caveman
    name: caveman-evidence-review
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Reads cost and trace data from Caveman Cloud, zh: 查看 Caveman Cloud 的成本与追踪数据 }
  - source: JuliusBrussee/caveman
    name: caveman-explore
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Searches a codebase and changes nothing, zh: 只读地搜索代码库 }
  - source: JuliusBrussee/caveman
    name: caveman-help
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Lists the caveman modes and commands, zh: 列出 caveman 的模式和命令 }
  - source: JuliusBrussee/caveman
    name: caveman-learn
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Acts on a report of where tokens are wasted, zh: 根据报告减少 token 浪费 }
  - source: JuliusBrussee/caveman
    name: caveman-manage
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Oversees experiments in Caveman Cloud, zh: 管理 Caveman Cloud 中的实验 }
  - source: JuliusBrussee/caveman
    name: caveman-optimize
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Tests a cost-saving change against a baseline, zh: 对照基线评估降低成本的改动 }
  - source: JuliusBrussee/caveman
    name: caveman-review
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Writes one-line code review comments, zh: 编写单行的代码评审意见 }
  - source: JuliusBrussee/caveman
    name: caveman-setup
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Routes a project's LLM calls through the Caveman gateway, zh: 让项目的大模型请求经过 Caveman 网关 }
  - source: JuliusBrussee/caveman
    name: caveman-stats
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Reports a session's token use, zh: 统计会话的 token 用量 }
  - source: JuliusBrussee/caveman
    name: investigate-first
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Finds the cause of a failure before any edit, zh: 先查明故障原因再改代码 }
  - source: JuliusBrussee/caveman
    name: lean-build
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Adds a feature with as little code as it needs, zh: 用尽量少的代码实现功能 }
  - source: JuliusBrussee/caveman
    name: migration
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Plans schema and API migrations that can be undone, zh: 规划可回滚的数据与接口迁移 }
  - source: JuliusBrussee/caveman
    name: safe-refactor
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Refactors code with checks before and after, zh: 重构代码并在前后验证 }
  - source: JuliusBrussee/caveman
    name: surgical-patch
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Fixes a bug with the smallest change, zh: 用最小的改动修复缺陷 }
  - source: JuliusBrussee/caveman
    name: verify-and-stop
    commit: 2f49f0e1a352aa810e70056b7930aeb0b3d219b4
    about: { en: Checks that finished work meets its conditions, zh: 检查已完成的工作是否达标 }

  - source: larksuite/cli
    name: lark-approval
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Handles approvals in Feishu (Lark), zh: 处理飞书里的审批 }
  - source: larksuite/cli
    name: lark-attendance
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Shows your Feishu (Lark) clock-in records, zh: 查看本人的飞书打卡情况 }
  - source: larksuite/cli
    name: lark-base
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Works with Feishu (Lark) Base tables, zh: 读写飞书多维表格 }
  - source: larksuite/cli
    name: lark-calendar
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Books meetings and rooms in Feishu (Lark), zh: 在飞书里安排日程、预订会议室 }
  - source: larksuite/cli
    name: lark-contact
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Looks up colleagues in Feishu (Lark), zh: 在飞书里查找同事和部门 }
  - source: larksuite/cli
    name: lark-doc
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Writes and reads Feishu (Lark) documents, zh: 撰写和阅读飞书文档 }
  - source: larksuite/cli
    name: lark-drive
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Uploads and organises files in Feishu (Lark), zh: 上传并整理飞书云盘文件 }
  - source: larksuite/cli
    name: lark-event
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Listens for Feishu (Lark) events, zh: 接收飞书的实时事件 }
  - source: larksuite/cli
    name: lark-im
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Sends and searches Feishu (Lark) chat messages, zh: 发送和查找飞书聊天消息 }
  - source: larksuite/cli
    name: lark-mail
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Reads and sends email in Feishu (Lark), zh: 在飞书里收发邮件 }
  - source: larksuite/cli
    name: lark-minutes
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Gets Feishu (Lark) meeting recordings and summaries, zh: 获取飞书妙记的录音和摘要 }
  - source: larksuite/cli
    name: lark-okr
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Edits OKRs in Feishu (Lark), zh: 维护飞书里的 OKR }
  - source: larksuite/cli
    name: lark-openapi-explorer
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Finds Feishu (Lark) APIs that its command line lacks, zh: 查找命令行尚未支持的飞书接口 }
  - source: larksuite/cli
    name: lark-shared
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Signs in to the Feishu (Lark) command line, zh: 完成飞书命令行的登录与授权 }
  - source: larksuite/cli
    name: lark-sheets
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Reads and writes Feishu (Lark) spreadsheets, zh: 读写飞书在线表格 }
  - source: larksuite/cli
    name: lark-skill-maker
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Writes new skills for Feishu (Lark), zh: 为飞书操作编写新的 Skill }
  - source: larksuite/cli
    name: lark-slides
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Makes slide decks in Feishu (Lark), zh: 在飞书里制作 PPT 幻灯片 }
  - source: larksuite/cli
    name: lark-task
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Keeps to-do lists in Feishu (Lark), zh: 维护飞书待办清单 }
  - source: larksuite/cli
    name: lark-vc
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Looks up past Feishu (Lark) video meetings, zh: 回查飞书视频会议及纪要 }
  - source: larksuite/cli
    name: lark-whiteboard
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Draws diagrams on a Feishu (Lark) whiteboard, zh: 在飞书画板上绘制图表 }
  - source: larksuite/cli
    name: lark-wiki
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Organises a Feishu (Lark) wiki, zh: 整理飞书知识库 }
  - source: larksuite/cli
    name: lark-workflow-meeting-summary
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Sums up a period's Feishu (Lark) meetings, zh: 把一段时间的飞书会议汇成报告 }
  - source: larksuite/cli
    name: lark-workflow-standup-report
    commit: 1262aac480c832982c127e99f579fc35dc0f31a8
    about: { en: Lists a day's Feishu (Lark) meetings and tasks, zh: 列出一天的飞书日程和待办 }

  - source: Leonxlnx/taste-skill
    name: brandkit
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: Generates images of logos and brand boards, zh: 生成标志与品牌视觉板图片 }
  - source: Leonxlnx/taste-skill
    name: design-taste-frontend
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: Design rules for less generic web interfaces, zh: 让网页界面不落俗套的设计规则 }
  - source: Leonxlnx/taste-skill
    name: full-output-enforcement
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: Stops the model from leaving placeholders in code, zh: 避免模型在代码中省略或留占位符 }
  - source: Leonxlnx/taste-skill
    name: gpt-taste
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: Designs landing pages with GSAP animation, zh: 设计带 GSAP 动效的落地页 }
  - source: Leonxlnx/taste-skill
    name: high-end-visual-design
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: "Gives websites a polished, premium look", zh: 让网站更精致、更有高级感 }
  - source: Leonxlnx/taste-skill
    name: image-to-code
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: "Draws a website mockup, then codes it", zh: 先生成网站设计图，再写成代码 }
  - source: Leonxlnx/taste-skill
    name: imagegen-frontend-mobile
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: Generates mockup images of mobile app screens, zh: 生成移动应用界面的设计图 }
  - source: Leonxlnx/taste-skill
    name: imagegen-frontend-web
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: Generates mockup images of websites, zh: 生成网站的设计图 }
  - source: Leonxlnx/taste-skill
    name: industrial-brutalist-ui
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: "Styles interfaces in a brutalist, industrial look", zh: 工业粗野风格的界面设计 }
  - source: Leonxlnx/taste-skill
    name: minimalist-ui
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: "Styles interfaces in a plain, minimal look", zh: 极简风格的界面设计 }
  - source: Leonxlnx/taste-skill
    name: redesign-existing-projects
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: Restyles a website or app that already exists, zh: 为现有网站或应用改版 }
  - source: Leonxlnx/taste-skill
    name: stitch-design-taste
    commit: 840b46bb698104b3dd06a8ba0c0ecc0163d54d17
    about: { en: Writes a DESIGN.md for Google Stitch, zh: 为 Google Stitch 编写 DESIGN.md }

  - source: lllllllama/RigorPilot-Skills
    name: ai-research-explore
    commit: 3ab505258a8b16f95f5d1bee4101adbbf3a469ea
    about: { en: Looks for new ideas to try in deep learning research, zh: 为深度学习研究寻找可尝试的新思路 }
  - source: lllllllama/RigorPilot-Skills
    name: ai-research-reproduction
    commit: 3ab505258a8b16f95f5d1bee4101adbbf3a469ea
    about: { en: Reproduces a deep learning project's results, zh: 复现深度学习项目的结果 }
  - source: lllllllama/RigorPilot-Skills
    name: analyze-project
    commit: 3ab505258a8b16f95f5d1bee4101adbbf3a469ea
    about: { en: Explains a deep learning codebase, zh: 解读深度学习代码库 }
  - source: lllllllama/RigorPilot-Skills
    name: env-and-assets-bootstrap
    commit: 3ab505258a8b16f95f5d1bee4101adbbf3a469ea
    about: { en: "Prepares the environment, data and weights for a model", zh: 准备模型所需的环境、数据和权重 }
  - source: lllllllama/RigorPilot-Skills
    name: explore-code
    commit: 3ab505258a8b16f95f5d1bee4101adbbf3a469ea
    about: { en: Tries an experimental change to a model's code, zh: 试验性地修改模型代码 }
  - source: lllllllama/RigorPilot-Skills
    name: explore-run
    commit: 3ab505258a8b16f95f5d1bee4101adbbf3a469ea
    about: { en: Runs small trial experiments, zh: 运行小规模的探索实验 }
  - source: lllllllama/RigorPilot-Skills
    name: minimal-run-and-audit
    commit: 3ab505258a8b16f95f5d1bee4101adbbf3a469ea
    about: { en: Runs a smoke test and records the result, zh: 运行冒烟测试并记录结果 }
  - source: lllllllama/RigorPilot-Skills
    name: paper-context-resolver
    commit: 3ab505258a8b16f95f5d1bee4101adbbf3a469ea
    about: { en: Looks up a missing detail in the paper, zh: 从论文中补全复现所缺的细节 }
  - source: lllllllama/RigorPilot-Skills
    name: repo-intake-and-plan
    commit: 3ab505258a8b16f95f5d1bee4101adbbf3a469ea
    about: { en: Reads a repository and plans its reproduction, zh: 通读仓库并制定复现计划 }
  - source: lllllllama/RigorPilot-Skills
    name: run-train
    commit: 3ab505258a8b16f95f5d1bee4101adbbf3a469ea
    about: { en: Starts model training carefully, zh: 稳妥地启动模型训练 }
  - source: lllllllama/RigorPilot-Skills
    name: safe-debug
    commit: 3ab505258a8b16f95f5d1bee4101adbbf3a469ea
    about: { en: Diagnoses errors in model training, zh: 诊断模型训练中的报错 }

  - source: mattpocock/skills
    name: ask-matt
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Suggests which skill of this set to use, zh: 推荐该用这一套中的哪个 Skill }
  - source: mattpocock/skills
    name: batch-grill-me
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: "Questions your plan, many questions at a time", zh: 成批提问来检验你的方案 }
  - source: mattpocock/skills
    name: claude-handoff
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Passes the work to a new background agent, zh: 把工作移交给新的后台代理 }
  - source: mattpocock/skills
    name: code-review
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Checks changes against coding standards and the spec, zh: 对照编码规范和需求做代码评审 }
  - source: mattpocock/skills
    name: codebase-design
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Helps to design modules with small interfaces, zh: 帮助设计接口精简的模块 }
  - source: mattpocock/skills
    name: design-an-interface
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Drafts several rival designs for an API, zh: 为一个接口起草多种设计 }
  - source: mattpocock/skills
    name: diagnosing-bugs
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Tracks down hard bugs and slowdowns, zh: 排查疑难缺陷和性能下降 }
  - source: mattpocock/skills
    name: domain-modeling
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Settles a project's terms and decisions, zh: 梳理项目的领域术语和决策 }
  - source: mattpocock/skills
    name: edit-article
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Makes an article clearer and shorter, zh: 把文章改得更清楚、更精炼 }
  - source: mattpocock/skills
    name: git-guardrails-claude-code
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Keeps Claude Code from running risky git commands, zh: 阻止 Claude Code 执行危险的 git 命令 }
  - source: mattpocock/skills
    name: grill-me
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: "Questions your plan, when you ask for it", zh: 按你的要求追问方案 }
  - source: mattpocock/skills
    name: grill-with-docs
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Questions your plan and writes down the decisions, zh: 追问方案并记录决策 }
  - source: mattpocock/skills
    name: grilling
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Tests an idea with hard questions, zh: 用尖锐的问题检验想法 }
  - source: mattpocock/skills
    name: handoff
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Sums up a conversation for the next agent, zh: 为下一个代理总结当前对话 }
  - source: mattpocock/skills
    name: implement
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Writes the code for a spec or tickets, zh: 按需求或工单编写代码 }
  - source: mattpocock/skills
    name: improve-codebase-architecture
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Reports where a codebase's structure could improve, zh: 指出代码架构可改进之处 }
  - source: mattpocock/skills
    name: loop-me
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Interviews you to specify a workflow, zh: 通过提问明确工作流的需求 }
  - source: mattpocock/skills
    name: migrate-to-shoehorn
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Replaces type casts in TypeScript tests, zh: 替换 TypeScript 测试中的类型断言 }
  - source: mattpocock/skills
    name: obsidian-vault
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Keeps notes in Obsidian, zh: 在 Obsidian 中管理笔记 }
  - source: mattpocock/skills
    name: prototype
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Tries out a design with disposable code, zh: 用一次性原型验证设计 }
  - source: mattpocock/skills
    name: qa
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Turns the bugs you describe into GitHub issues, zh: 把你描述的缺陷写成 GitHub issue }
  - source: mattpocock/skills
    name: request-refactor-plan
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Plans a refactoring in small steps, zh: 把重构拆成小步计划 }
  - source: mattpocock/skills
    name: research
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Researches a topic and saves the notes, zh: 调研主题并保存笔记 }
  - source: mattpocock/skills
    name: resolving-merge-conflicts
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Settles git merge conflicts, zh: 解决 git 合并冲突 }
  - source: mattpocock/skills
    name: scaffold-exercises
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Lays out the folders for course exercises, zh: 生成课程练习的目录结构 }
  - source: mattpocock/skills
    name: setup-matt-pocock-skills
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Prepares a repository for this set of skills, zh: 为这一套 Skill 初始化仓库 }
  - source: mattpocock/skills
    name: setup-pre-commit
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Adds checks that run before each commit, zh: 添加提交前自动运行的检查 }
  - source: mattpocock/skills
    name: setup-ts-deep-modules
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Enforces module boundaries in TypeScript, zh: 在 TypeScript 项目中约束模块边界 }
  - source: mattpocock/skills
    name: tdd
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: "Writes the test first, then the code (TDD)", zh: 测试驱动开发：先写测试再写代码 }
  - source: mattpocock/skills
    name: teach
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Gives lessons on a topic, zh: 就一个主题给你授课 }
  - source: mattpocock/skills
    name: to-questionnaire
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Writes open questions up for someone else, zh: 把待定问题整理成问卷 }
  - source: mattpocock/skills
    name: to-spec
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Writes a conversation up as a specification, zh: 把对话整理成需求文档 }
  - source: mattpocock/skills
    name: to-tickets
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Splits a plan into tickets, zh: 把计划拆成工单 }
  - source: mattpocock/skills
    name: triage
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Sorts incoming issues and pull requests, zh: 分拣新的 issue 和 PR }
  - source: mattpocock/skills
    name: ubiquitous-language
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Builds a glossary of a project's terms, zh: 整理项目术语表 }
  - source: mattpocock/skills
    name: wayfinder
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Maps the decisions of a very large project, zh: 梳理大型工作中的各项决策 }
  - source: mattpocock/skills
    name: wizard
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Writes a shell script that guides manual steps, zh: 生成引导手动操作的脚本 }
  - source: mattpocock/skills
    name: writing-beats
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Orders notes into the steps of an article, zh: 把素材排成文章的叙述脉络 }
  - source: mattpocock/skills
    name: writing-fragments
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Gathers loose ideas for an article, zh: 为文章收集零散的想法 }
  - source: mattpocock/skills
    name: writing-great-skills
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Advice on writing skills, zh: 关于如何写好 Skill 的建议 }
  - source: mattpocock/skills
    name: writing-shape
    commit: ed37663cc5fbef691ddfecd080dff42f7e7e350d
    about: { en: Turns notes into an article, zh: 把素材写成文章 }

  - source: microsoft/azure-skills
    name: airunway-aks-setup
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Serves AI models on Azure Kubernetes, zh: 在 Azure Kubernetes 上运行 AI 模型 }
  - source: microsoft/azure-skills
    name: appinsights-instrumentation
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Adds Application Insights monitoring to an app, zh: 为应用接入 Application Insights 监控 }
  - source: microsoft/azure-skills
    name: azure-ai
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: "Uses Azure's search, speech and OCR services", zh: 使用 Azure 的搜索、语音和 OCR 服务 }
  - source: microsoft/azure-skills
    name: azure-aigateway
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Puts an Azure gateway in front of AI models, zh: 为 AI 模型配置 Azure 网关 }
  - source: microsoft/azure-skills
    name: azure-app-onboard
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Takes an app from idea to running on Azure, zh: 把应用从想法一路部署到 Azure }
  - source: microsoft/azure-skills
    name: azure-app-onboard-prereq
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Checks whether code is fit to deploy on Azure, zh: 检查代码能否部署到 Azure }
  - source: microsoft/azure-skills
    name: azure-cloud-migrate
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Moves workloads from other clouds to Azure, zh: 把其他云上的服务迁移到 Azure }
  - source: microsoft/azure-skills
    name: azure-compliance
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Audits Azure resources for security, zh: 审计 Azure 资源的安全与合规 }
  - source: microsoft/azure-skills
    name: azure-compute
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Chooses and creates Azure virtual machines, zh: 选择并创建 Azure 虚拟机 }
  - source: microsoft/azure-skills
    name: azure-cost
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Explains and lowers an Azure bill, zh: 分析并降低 Azure 费用 }
  - source: microsoft/azure-skills
    name: azure-deploy
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Deploys a prepared app to Azure, zh: 把准备好的应用部署到 Azure }
  - source: microsoft/azure-skills
    name: azure-diagnostics
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Troubleshoots live services on Azure, zh: 排查 Azure 线上故障 }
  - source: microsoft/azure-skills
    name: azure-enterprise-infra-planner
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Designs a company's Azure infrastructure, zh: 设计企业级 Azure 基础设施 }
  - source: microsoft/azure-skills
    name: azure-kubernetes
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Sets up a Kubernetes cluster on Azure, zh: 在 Azure 上搭建 Kubernetes 集群 }
  - source: microsoft/azure-skills
    name: azure-kusto
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Queries logs and metrics with KQL, zh: 用 KQL 查询日志和指标 }
  - source: microsoft/azure-skills
    name: azure-kusto-graph
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Runs graph queries in Kusto, zh: 在 Kusto 中做图查询 }
  - source: microsoft/azure-skills
    name: azure-kusto-irql
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Writes queries for security investigations, zh: 为安全事件调查编写查询 }
  - source: microsoft/azure-skills
    name: azure-kusto-irql-graph
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Draws security query results as graphs, zh: 把安全查询结果绘成关系图 }
  - source: microsoft/azure-skills
    name: azure-messaging
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Fixes Event Hubs and Service Bus problems, zh: 解决 Event Hubs 和 Service Bus 的问题 }
  - source: microsoft/azure-skills
    name: azure-prepare
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Writes the files that an Azure deployment needs, zh: 生成部署到 Azure 所需的文件 }
  - source: microsoft/azure-skills
    name: azure-quotas
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Looks up Azure quotas, zh: 查询 Azure 配额 }
  - source: microsoft/azure-skills
    name: azure-reliability
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Makes Azure apps survive outages, zh: 提高 Azure 应用的容灾能力 }
  - source: microsoft/azure-skills
    name: azure-resource-lookup
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Lists what is in an Azure subscription, zh: 列出 Azure 订阅中的资源 }
  - source: microsoft/azure-skills
    name: azure-resource-visualizer
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Draws a diagram of Azure resources, zh: 绘制 Azure 资源架构图 }
  - source: microsoft/azure-skills
    name: azure-storage
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Works with Azure's file and blob storage, zh: 使用 Azure 的文件和对象存储 }
  - source: microsoft/azure-skills
    name: azure-upgrade
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Moves Azure services to newer plans or SDKs, zh: 升级 Azure 服务的套餐或 SDK }
  - source: microsoft/azure-skills
    name: azure-validate
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Checks an Azure deployment before it runs, zh: 在部署到 Azure 前做校验 }
  - source: microsoft/azure-skills
    name: entra-agent-id
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Gives AI agents identities in Microsoft Entra, zh: 在 Microsoft Entra 中为 AI 代理创建身份 }
  - source: microsoft/azure-skills
    name: entra-app-registration
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Registers an app for Microsoft sign-in, zh: 为应用注册微软登录 }
  - source: microsoft/azure-skills
    name: microsoft-foundry
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Runs and evaluates agents on Microsoft Foundry, zh: 在 Microsoft Foundry 上运行和评估代理 }
  - source: microsoft/azure-skills
    name: python-appservice-deploy
    commit: 1a03acfb9ac1a1a05518bf7420d4618cc41847be
    about: { en: Deploys a Python web app to Azure, zh: 把 Python 网页应用部署到 Azure }

  - source: microsoft/playwright-cli
    name: dev
    commit: d1c6d1113932ddcee243e8b111b6d4aea553df20
    about: { en: Maintains and releases playwright-cli itself, zh: 维护和发布 playwright-cli 本身 }
  - source: microsoft/playwright-cli
    name: playwright-cli
    commit: d1c6d1113932ddcee243e8b111b6d4aea553df20
    about: { en: Controls a web browser with Playwright, zh: 用 Playwright 自动操作浏览器 }

  - source: neondatabase/agent-skills
    name: neon-postgres
    commit: 2f7345e4a66aa82f85bf0695cde4dc463a0aeddf
    about: { en: Works with a Neon Postgres database, zh: 使用 Neon 的 Postgres 数据库 }

  - source: nextlevelbuilder/ui-ux-pro-max-skill
    name: ui-ux-pro-max
    commit: ee852c3f56d4acdab4920e96354644323d00fe0b
    about: { en: "Suggests styles, colours and fonts for an interface", zh: 为界面设计推荐风格、配色和字体 }

  - source: obra/superpowers
    name: brainstorming
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Works out what to build before coding, zh: 动手写代码前先厘清需求和设计 }
  - source: obra/superpowers
    name: dispatching-parallel-agents
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Gives separate tasks to agents that run at once, zh: 把独立任务分给多个代理并行处理 }
  - source: obra/superpowers
    name: executing-plans
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Carries out a written plan in batches, zh: 分批执行写好的计划 }
  - source: obra/superpowers
    name: finishing-a-development-branch
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Merges or closes a finished git branch, zh: 合并或收尾已完成的 git 分支 }
  - source: obra/superpowers
    name: receiving-code-review
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Weighs review comments before acting on them, zh: 先核实代码评审意见再修改 }
  - source: obra/superpowers
    name: requesting-code-review
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Asks a subagent for a code review, zh: 请子代理做代码评审 }
  - source: obra/superpowers
    name: subagent-driven-development
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Gives each step of a plan to a subagent, zh: 把计划的每一步交给子代理 }
  - source: obra/superpowers
    name: systematic-debugging
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Finds a bug's root cause step by step, zh: 按步骤调试，找出缺陷的根因 }
  - source: obra/superpowers
    name: test-driven-development
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Starts each change with a failing test (TDD), zh: 测试驱动开发：每次改动先写失败的测试 }
  - source: obra/superpowers
    name: using-git-worktrees
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Does new work in a separate git worktree, zh: 在独立的 git 工作树中开发 }
  - source: obra/superpowers
    name: using-superpowers
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Tells the agent to check its skills first, zh: 让代理先查看可用的 Skill }
  - source: obra/superpowers
    name: verification-before-completion
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Demands proof before work is called done, zh: 宣布完成之前先验证 }
  - source: obra/superpowers
    name: writing-plans
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Turns requirements into an implementation plan, zh: 把需求写成实施计划 }
  - source: obra/superpowers
    name: writing-skills
    commit: 44c9b2d6e889982ac18c27d05a19fefe335194e1
    about: { en: Writes and tests new skills, zh: 编写并测试新的 Skill }

  - source: op7418/Humanizer-zh
    name: humanizer-zh
    commit: 91f3d394db8419c20d67ebe22a96cf8fee0a404b
    about: { en: Rewrites Chinese text so that it does not read as AI-made, zh: 改写中文文章，去掉 AI 味 }

  - source: pbakaus/impeccable
    name: impeccable
    commit: 56f44523f76efdcec813e67b38ee550e49b16f48
    about: { en: Critiques and refines frontend design, zh: 点评并打磨前端界面设计 }

  - source: prisma/skills
    name: prisma-cli
    commit: 1a9f427e9fe2137298abbcc1a6f372db92e8c40d
    about: { en: Explains Prisma's commands, zh: 讲解 Prisma 的命令 }
  - source: prisma/skills
    name: prisma-client-api
    commit: 1a9f427e9fe2137298abbcc1a6f372db92e8c40d
    about: { en: Writes database queries with Prisma, zh: 用 Prisma 编写数据库查询 }
  - source: prisma/skills
    name: prisma-compute
    commit: 1a9f427e9fe2137298abbcc1a6f372db92e8c40d
    about: { en: Hosts an app on Prisma Compute, zh: 把应用部署到 Prisma Compute }
  - source: prisma/skills
    name: prisma-database-setup
    commit: 1a9f427e9fe2137298abbcc1a6f372db92e8c40d
    about: { en: Connects Prisma to a database, zh: 让 Prisma 连接数据库 }
  - source: prisma/skills
    name: prisma-driver-adapter-implementation
    commit: 1a9f427e9fe2137298abbcc1a6f372db92e8c40d
    about: { en: Writes a database driver adapter for Prisma, zh: 为 Prisma 编写数据库驱动适配器 }
  - source: prisma/skills
    name: prisma-mongodb-upgrade
    commit: 1a9f427e9fe2137298abbcc1a6f372db92e8c40d
    about: { en: Weighs upgrade options for Prisma with MongoDB, zh: 评估使用 MongoDB 的 Prisma 项目如何升级 }
  - source: prisma/skills
    name: prisma-postgres
    commit: 1a9f427e9fe2137298abbcc1a6f372db92e8c40d
    about: { en: Manages hosted Prisma Postgres databases, zh: 管理托管的 Prisma Postgres 数据库 }
  - source: prisma/skills
    name: prisma-postgres-setup
    commit: 1a9f427e9fe2137298abbcc1a6f372db92e8c40d
    about: { en: Creates a Prisma Postgres database for a project, zh: 为项目创建 Prisma Postgres 数据库 }
  - source: prisma/skills
    name: prisma-upgrade-v7
    commit: 1a9f427e9fe2137298abbcc1a6f372db92e8c40d
    about: { en: Upgrades Prisma from version 6 to 7, zh: 把 Prisma 从 6 版升级到 7 版 }

  - source: remotion-dev/skills
    name: remotion-best-practices
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Picks the skill for making a video in React, zh: 为用 React 制作视频选择合适的 Skill }
  - source: remotion-dev/skills
    name: remotion-captions
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Adds subtitles to a Remotion video, zh: 为 Remotion 视频添加字幕 }
  - source: remotion-dev/skills
    name: remotion-create
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Starts a Remotion video project, zh: 新建 Remotion 视频项目 }
  - source: remotion-dev/skills
    name: remotion-docs
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Looks things up in Remotion's manual, zh: 查阅 Remotion 手册 }
  - source: remotion-dev/skills
    name: remotion-interactivity
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Makes a Remotion video editable in its studio, zh: 让 Remotion 视频可交互编辑 }
  - source: remotion-dev/skills
    name: remotion-maps
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Animates maps in a video, zh: 在视频中制作地图动画 }
  - source: remotion-dev/skills
    name: remotion-markup
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Writes a Remotion video's scenes and effects, zh: 编写 Remotion 视频的画面和特效 }
  - source: remotion-dev/skills
    name: remotion-multimedia
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Reads audio and video files with Mediabunny, zh: 用 Mediabunny 处理音视频文件 }
  - source: remotion-dev/skills
    name: remotion-render
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Renders a Remotion project to a video file, zh: 把 Remotion 项目渲染成视频文件 }
  - source: remotion-dev/skills
    name: remotion-saas
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Builds a service that makes videos, zh: 搭建生成视频的应用 }
  - source: remotion-dev/skills
    name: remotion-studio
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Opens a video in Remotion Studio, zh: 在 Remotion Studio 中打开视频 }
  - source: remotion-dev/skills
    name: remotion-upgrade
    commit: baf0b919ff90bc980e8d2b73eb65a124cd262a64
    about: { en: Moves a project to a newer Remotion, zh: 把项目升级到新版 Remotion }

  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: ai-learning-coach
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: "Coaches you through a study plan, in Chinese", zh: 陪你制定学习计划并练习、复习 }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: book-digest-cn
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: "Makes usable notes from a book, in Chinese", zh: 把一本书整理成实用的读书笔记 }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: bookkeeping-cn
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: "Sorts income and spending into tables, in Chinese", zh: 把收支流水整理成账目表格 }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: chinese-design-md
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: Offers DESIGN.md files in traditional Chinese styles, zh: 提供中国风的 DESIGN.md 设计规范 }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: chinese-lesson-plan
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: Plans lessons for Chinese schools, zh: 为中小学课程备课、写教案 }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: chinese-typography
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: Sets Chinese text well on the web and in documents, zh: 改善网页和文档的中文排版 }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: chinese-web-themes
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: Offers CSS themes in traditional Chinese styles, zh: 提供中国风的 CSS 网页主题 }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: chinese-work-report
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: Writes weekly and project reports in Chinese, zh: 撰写周报、总结和项目汇报 }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: ecommerce-copywriting
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: Writes product text for Chinese online shops, zh: 为电商平台撰写商品文案 }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: github-readme-cn
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: Improves a Chinese open source project's README, zh: 改进中文开源项目的 README }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: guochao-visual-cn
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: Writes image prompts in Chinese art styles, zh: 编写国风插画的绘图提示词 }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: guofeng-threejs
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: Renders Three.js scenes like Chinese ink painting, zh: 用 Three.js 渲染水墨风格的 3D 场景 }
  - source: sanhuang520-ship-it/awesome-chinese-ai-tools
    name: homework-tutor-cn
    commit: 9a4115edc9747aba3b9e9dbcf854341723ffbb8d
    about: { en: "Shows parents how to help with homework, in Chinese", zh: 教家长如何引导孩子做作业 }

  - source: ScrapeGraphAI/just-scrape
    name: just-scrape
    commit: a3d179ffe2695c5bb7aacffec2c6018d3d9f056e
    about: { en: Scrapes and searches the web with ScrapeGraph, zh: 用 ScrapeGraph 搜索和抓取网页 }

  - source: shadcn-ui/ui
    name: migrate-radix-to-base
    commit: 1773ecfeeb4a04366978d353e69b5c7ded78dcb2
    about: { en: Swaps Radix UI for Base UI in a React app, zh: 把 React 应用的 Radix UI 换成 Base UI }
  - source: shadcn-ui/ui
    name: shadcn
    commit: 1773ecfeeb4a04366978d353e69b5c7ded78dcb2
    about: { en: Builds interfaces from shadcn/ui components, zh: 用 shadcn/ui 组件搭建界面 }

  - source: stablyai/orca
    name: auto-pr-merge
    commit: 3ba6da564608bad7af11e2c8f3191f15cf113263
    about: { en: Opens a pull request and merges it once checks pass, zh: 创建 PR 并在检查通过后合并 }
  - source: stablyai/orca
    name: auto-review-fix
    commit: 3ba6da564608bad7af11e2c8f3191f15cf113263
    about: { en: Reviews and fixes code in rounds, zh: 多轮自动评审并修复代码 }
  - source: stablyai/orca
    name: auto-submit
    commit: 3ba6da564608bad7af11e2c8f3191f15cf113263
    about: { en: "Reviews, fixes and merges with no help", zh: 全自动完成评审、修复和合并 }
  - source: stablyai/orca
    name: orca-cli
    commit: 3ba6da564608bad7af11e2c8f3191f15cf113263
    about: { en: Controls the Orca editor's worktrees and terminals, zh: 操作 Orca 编辑器的工作树和终端 }
  - source: stablyai/orca
    name: review-and-submit
    commit: 3ba6da564608bad7af11e2c8f3191f15cf113263
    about: { en: "Does a quick review, then merges", zh: 快速评审后合并 }

  - source: supabase/agent-skills
    name: supabase
    commit: 1207767388a0ffb55f21fb4e6988fee96942431d
    about: { en: Builds and debugs apps on Supabase, zh: 在 Supabase 上开发和调试应用 }
  - source: supabase/agent-skills
    name: supabase-postgres-best-practices
    commit: 1207767388a0ffb55f21fb4e6988fee96942431d
    about: { en: Advice on fast Postgres queries and schemas, zh: 关于 Postgres 查询和表结构优化的建议 }

  - source: titanwings/colleague-skill
    name: dot-skill
    commit: bc3db7c521b2ba3d84c19cddaff7a86742f47195
    about: { en: Makes a skill that imitates a person, zh: 根据聊天记录生成模仿某个人的 Skill }

  - source: vercel-labs/agent-browser
    name: agent-browser
    commit: acbc22bdc5d4f6c5a88d97d4a4745d3c5eb0591f
    about: { en: Lets an agent click through and read web pages, zh: 让代理自动操作浏览器、读取网页 }

  - source: vercel-labs/agent-skills
    name: deploy-to-vercel
    commit: b9c8ee0643d87d3c5a953d1e22382ff2ead39229
    about: { en: Publishes a project on Vercel, zh: 把项目部署到 Vercel }
  - source: vercel-labs/agent-skills
    name: vercel-cli-with-tokens
    commit: b9c8ee0643d87d3c5a953d1e22382ff2ead39229
    about: { en: Uses Vercel's command line with no interactive sign-in, zh: 免交互登录使用 Vercel 命令行 }
  - source: vercel-labs/agent-skills
    name: vercel-composition-patterns
    commit: b9c8ee0643d87d3c5a953d1e22382ff2ead39229
    about: { en: Structures React components for reuse, zh: 设计易于复用的 React 组件 }
  - source: vercel-labs/agent-skills
    name: vercel-react-best-practices
    commit: b9c8ee0643d87d3c5a953d1e22382ff2ead39229
    about: { en: Makes React and Next.js apps faster, zh: 优化 React 和 Next.js 应用的性能 }
  - source: vercel-labs/agent-skills
    name: vercel-react-native-skills
    commit: b9c8ee0643d87d3c5a953d1e22382ff2ead39229
    about: { en: Advice on React Native mobile apps, zh: 关于 React Native 移动应用的建议 }
  - source: vercel-labs/agent-skills
    name: vercel-react-view-transitions
    commit: b9c8ee0643d87d3c5a953d1e22382ff2ead39229
    about: { en: Animates page changes in React, zh: 在 React 中实现页面切换动画 }
  - source: vercel-labs/agent-skills
    name: web-design-guidelines
    commit: b9c8ee0643d87d3c5a953d1e22382ff2ead39229
    about: { en: Checks a web interface for usability and accessibility, zh: 检查网页界面的易用性和无障碍 }

  - source: vercel-labs/skills
    name: find-skills
    commit: 82dd76bda58bedde5ddbf8f86fe63a538db20c19
    about: { en: Searches for a skill to install, zh: 搜索可安装的 Skill }
