version: 1
systems:
  feed:
    label: Headline feed
    aliases: [the feed, headline feed]
    properties:
      refresh-interval: {label: Feed refresh interval, type: duration, unit: s, words: [refresh interval, refresh]}
      retries: {label: Feed retries, type: integer, words: [retries, retry]}
      page-size: {label: Feed page size, type: integer, words: [page size], scopes: {platform: {web: [web, desktop], mobile: [mobile, phones]}}}
      personalisation: {label: Feed personalisation, type: boolean, words: [personalisation, personalization]}
  paywall:
    label: Paywall
    aliases: [paywall, the meter]
    properties:
      free-articles: {label: Free articles a month, type: integer, words: [free articles, allowance], scopes: {region: {uk: [the uk, britain], us: [the us, the states]}}}
      gift-links: {label: Gift links, type: boolean, words: [gift links, gifting]}
      token-ttl: {label: Paywall token lifetime, type: duration, unit: h, words: [token ttl, token lifetime, token]}
      holdout: {label: Paywall holdout share, type: number, words: [holdout]}
  editor:
    label: Story editor
    aliases: [the editor, cms]
    properties:
      release: {label: Editor release, type: version, words: [version, release]}
      autosave: {label: Editor autosave interval, type: duration, unit: s, words: [autosave, auto save]}
      image-limit: {label: Editor image size limit, type: size, unit: MB, words: [image limit, image size]}
  resizer:
    label: Image resizer
    aliases: [resizer]
    properties:
      cpu-limit: {label: Resizer CPU limit, type: cpu, words: [cpu, cores]}
      memory-limit: {label: Resizer memory limit, type: size, unit: MB, words: [memory limit, memory]}
      format: {label: Resizer output format, type: text, words: [format], values: {webp: [webp, web p], avif: [avif], jpeg: [jpeg]}}
  articles:
    label: Articles table
    aliases: [articles table]
    properties:
      columns: {label: Articles columns, type: column, words: [column, field], columns: {byline: [byline], word_count: [word count], embargo: [embargo]}}
      draft-retention: {label: Draft retention, type: duration, unit: d, words: [draft retention, retention]}
      read-replicas: {label: Articles read replicas, type: integer, words: [read replicas, replicas]}
