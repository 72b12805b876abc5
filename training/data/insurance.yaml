version: 1
systems:
  quotes:
    label: Quote engine
    aliases: [quote engine, quotes]
    properties:
      validity: {label: Quote validity, type: duration, unit: d, words: [validity, valid], scopes: {product: {motor: [motor, car], home: [home]}}}
      cpu-limit: {label: Quote engine CPU limit, type: cpu, words: [cpu, cores]}
      heap: {label: Quote engine heap, type: size, unit: GB, words: [heap, memory]}
      release: {label: Quote engine release, type: version, words: [version, release]}
      telematics: {label: Telematics pricing, type: boolean, words: [telematics]}
  gateway:
    label: Broker gateway
    aliases: [gateway, broker gateway]
    properties:
      timeout: {label: Gateway request timeout, type: duration, unit: s, words: [timeout, request timeout]}
      idle-timeout: {label: Gateway idle timeout, type: duration, unit: s, words: [idle timeout, idle]}
      retries: {label: Gateway retries, type: integer, words: [retries, retry]}
      nodes: {label: Gateway nodes, type: integer, words: [nodes, instances], scopes: {region: {uk: [the uk, london], ie: [ireland, dublin]}}}
  intake:
    label: Claims intake
    aliases: [intake, claims intake]
    properties:
      attachment-limit: {label: Intake attachment limit, type: size, unit: MB, words: [attachment limit, attachments]}
      audit-rate: {label: Intake audit rate, type: number, words: [audit rate, audit]}
      auto-approve: {label: Automatic approval, type: boolean, words: [auto approve, auto approval]}
      ocr: {label: Intake OCR engine, type: text, words: [ocr], values: {textract: [textract], tesseract: [tesseract], abbyy: [abbyy]}}
  policies:
    label: Policies table
    aliases: [policies table, policies]
    properties:
      columns: {label: Policies columns, type: column, words: [column, field], columns: {excess: [excess], broker_id: [broker id], smoker: [smoker]}}
      backup-retention: {label: Policies backup retention, type: duration, unit: d, words: [backup retention, backups]}
      encryption: {label: Policies encryption at rest, type: boolean, words: [encryption, encrypted]}
