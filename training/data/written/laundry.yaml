version: 1
systems:
  order:
    label: Order service
    aliases: [order service, order, order service server, orders service]
    properties:
      replicas: {label: Order service replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      cpu-limit: {label: Order service CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Order service memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      heap-size: {label: Order service heap size, type: size, unit: MiB, words: [heap size]}
      port: {label: Order service port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      compression: {label: Order service compression, type: boolean, words: [compression]}
      tomcat-threads-max: {label: Order service tomcat threads max, type: integer, words: [tomcat threads max, tomcat threads maximum, tomcat threads, threads]}
      max-bags-per-order: {label: Order service max bags per order, type: integer, words: [max bags per order, maximum bags per order, bags, per order]}
      cancellation-window: {label: Order service cancellation window, type: duration, unit: s, words: [cancellation window]}
      same-day: {label: Order service same day, type: boolean, words: [same day]}
      guest-checkout: {label: Order service guest checkout, type: boolean, words: [guest checkout]}
      log-level: {label: Order service log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
  billing:
    label: Billing service
    aliases: [billing service, billing, billing service server]
    properties:
      memory-limit: {label: Billing service memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      port: {label: Billing service port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      currency: {label: Billing service currency, type: text, words: [currency], values: {EUR: []}}
      invoice-due: {label: Billing service invoice due, type: duration, unit: d, words: [invoice due]}
      tips: {label: Billing service tips, type: boolean, words: [tips]}
      late-fees: {label: Billing service late fees, type: boolean, words: [late fees]}
      stripe-read-timeout: {label: Billing service stripe read timeout, type: duration, unit: s, words: [stripe read timeout, read timeout, timeout]}
      stripe-max-retries: {label: Billing service stripe max retries, type: integer, words: [stripe max retries, stripe maximum retries, stripe retries, retries]}
  locker-gateway:
    label: Locker gateway
    aliases: [locker gateway, locker gateway service, locker gateway server, gateway]
    properties:
      port: {label: Locker gateway port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      ssl: {label: Locker gateway ssl, type: boolean, words: [ssl]}
  route-planner:
    label: Route planner
    aliases: [route planner, route planner service, route planner server]
    properties:
      cpu-limit: {label: Route planner CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Route planner memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      port: {label: Route planner port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      workers: {label: Route planner workers, type: integer, words: [workers]}
  machine-monitor:
    label: Machine monitor
    aliases: [machine monitor, machine monitor service]
    properties:
      restart-policy: {label: Machine monitor restart policy, type: text, words: [restart policy], values: {always: [], unless-stopped: [], on-failure: [], never: []}}
      log-level: {label: Machine monitor log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
  plant-kiosk:
    label: Plant kiosk
    aliases: [plant kiosk, plant kiosk service]
    properties:
      log-level: {label: Plant kiosk log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
      detailed-errors: {label: Plant kiosk detailed errors, type: boolean, words: [detailed errors]}
      session-idle-timeout: {label: Plant kiosk session idle timeout, type: duration, unit: min, words: [session idle timeout, idle timeout, timeout]}
      session-require-badge: {label: Plant kiosk session require badge, type: boolean, words: [session require badge, require badge]}
      published-port: {label: Plant kiosk published port, type: integer, words: [published port, host port, published on, published on port, published at, published at port, published as, published as port]}
      container-port: {label: Plant kiosk container port, type: integer, words: [container port, target port]}
      port: {label: Plant kiosk port, type: integer, words: [port, listens on, exposed on]}
  mysql:
    label: Mysql
    aliases: [mysql, mysql service]
    properties:
      version: {label: Mysql version, type: version, words: [version, release, image, tag, mysql, aurora-mysql]}
      engine: {label: Mysql engine, type: text, words: [engine], values: {postgres: [postgresql, aurora-postgresql, aurora postgres], mysql: [aurora-mysql], mariadb: [], oracle: [], sqlserver: [], redis: [], valkey: [], memcached: [], rabbitmq: [], activemq: [], mongodb: [mongo], sqlite: []}}
      health-check-interval: {label: Mysql health check interval, type: duration, unit: s, words: [health check interval]}
      health-check-retries: {label: Mysql health check retries, type: integer, words: [health check retries, health check]}
      max-connections: {label: Mysql max connections, type: integer, words: [max connections, maximum connections, connections]}
      innodb-buffer-pool-size: {label: Mysql innodb buffer pool size, type: size, unit: MiB, words: [innodb buffer pool size, pool size]}
      slow-query-log: {label: Mysql slow query log, type: boolean, words: [slow query log, query log]}
      port: {label: Mysql port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  mosquitto:
    label: Mosquitto
    aliases: [mosquitto, mosquitto service, eclipse mosquitto]
    properties:
      version: {label: Mosquitto version, type: version, words: [version, release, image, tag, eclipse-mosquitto]}
      port: {label: Mosquitto port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  billing-datasource:
    label: Billing datasource
    aliases: [billing datasource]
    properties:
      url: {label: Billing datasource url, type: text, words: [url], values: {'jdbc:mysql://mysql:3306/billing': []}}
      hikari-maximum-pool-size: {label: Billing datasource hikari maximum pool size, type: integer, words: [hikari maximum pool size, hikari pool size, pool size]}
  springdoc:
    label: Springdoc
    aliases: [springdoc, springdoc service, billing springdoc]
    properties:
      swagger-ui: {label: Springdoc swagger ui, type: boolean, words: [swagger ui]}
  lockers:
    label: Lockers
    aliases: [lockers, lockers service, locker service, locker gateway lockers]
    properties:
      pin-length: {label: Lockers pin length, type: integer, words: [pin length]}
      pin-ttl: {label: Lockers pin ttl, type: duration, unit: s, words: [pin ttl, time to live, expires, ttl]}
      door-open-timeout: {label: Lockers door open timeout, type: duration, unit: s, words: [door open timeout, open timeout, timeout]}
      heartbeat-interval: {label: Lockers heartbeat interval, type: duration, unit: s, words: [heartbeat interval, every, interval]}
      remote-unlock: {label: Lockers remote unlock, type: boolean, words: [remote unlock]}
  mqtt:
    label: Mqtt
    aliases: [mqtt, mqtt service, machine monitor mqtt]
    properties:
      host: {label: Mqtt host, type: text, words: [host], values: {mosquitto: []}}
      port: {label: Mqtt port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      keepalive: {label: Mqtt keepalive, type: duration, unit: s, words: [keepalive]}
      qos: {label: Mqtt qos, type: integer, words: [qos]}
      tls: {label: Mqtt tls, type: boolean, words: [tls]}
  polling:
    label: Polling
    aliases: [polling, polling service, machine monitor polling]
    properties:
      interval: {label: Polling interval, type: duration, unit: s, words: [interval, every]}
      batch-size: {label: Polling batch size, type: integer, words: [batch size, batch]}
  alerts:
    label: Alerts
    aliases: [alerts, alerts service, alert service, machine monitor alerts]
    properties:
      enabled: {label: Alerts enabled, type: boolean, words: [enabled, 'on', 'off']}
      dryer-max-temperature: {label: Alerts dryer max temperature, type: integer, words: [dryer max temperature, dryer maximum temperature, dryer temperature]}
      auto-shutoff: {label: Alerts auto shutoff, type: boolean, words: [auto shutoff]}
  order-datasource:
    label: Order datasource
    aliases: [order datasource]
    properties:
      url: {label: Order datasource url, type: text, words: [url], values: {'jdbc:mysql://mysql:3306/orders': []}}
      hikari-maximum-pool-size: {label: Order datasource hikari maximum pool size, type: integer, words: [hikari maximum pool size, hikari pool size, pool size]}
      hikari-connection-timeout: {label: Order datasource hikari connection timeout, type: duration, unit: ms, words: [hikari connection timeout, connection timeout, timeout]}
  jpa:
    label: Jpa
    aliases: [jpa, jpa service, order jpa]
    properties:
      show-sql: {label: Jpa show sql, type: boolean, words: [show sql]}
  flyway:
    label: Flyway
    aliases: [flyway, flyway service, order flyway]
    properties:
      enabled: {label: Flyway enabled, type: boolean, words: [enabled, 'on', 'off']}
  servlet:
    label: Servlet
    aliases: [servlet, servlet service, order servlet]
    properties:
      multipart-max-file-size: {label: Servlet multipart max file size, type: size, unit: MiB, words: [multipart max file size, multipart maximum file size, multipart file size, file size]}
  label-printer:
    label: Label printer
    aliases: [label printer, label printer service, plant kiosk label printer]
    properties:
      port: {label: Label printer port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      copies: {label: Label printer copies, type: integer, words: [copies]}
      auto-print: {label: Label printer auto print, type: boolean, words: [auto print]}
  scanner:
    label: Scanner
    aliases: [scanner, scanner service, plant kiosk scanner]
    properties:
      rfid: {label: Scanner rfid, type: boolean, words: [rfid]}
      debounce: {label: Scanner debounce, type: duration, unit: ms, words: [debounce]}
  order-api:
    label: Order api
    aliases: [order api, order api service, plant kiosk order api, api]
    properties:
      base-url: {label: Order api base url, type: text, words: [base url], values: {'http://order-service:8081': []}}
      timeout: {label: Order api timeout, type: duration, unit: s, words: [timeout]}
  solver:
    label: Solver
    aliases: [solver, solver service, route planner solver]
    properties:
      time-limit: {label: Solver time limit, type: duration, unit: s, words: [time limit]}
      max-stops-per-van: {label: Solver max stops per van, type: integer, words: [max stops per van, maximum stops per van, stops, per van]}
      live-traffic: {label: Solver live traffic, type: boolean, words: [live traffic]}
      allow-toll-roads: {label: Solver allow toll roads, type: boolean, words: [allow toll roads, toll roads]}
  geocoder:
    label: Geocoder
    aliases: [geocoder, geocoder service, route planner geocoder]
    properties:
      provider: {label: Geocoder provider, type: text, words: [provider], values: {mapbox: []}}
      timeout: {label: Geocoder timeout, type: duration, unit: s, words: [timeout]}
      cache-ttl: {label: Geocoder cache ttl, type: duration, unit: h, words: [cache ttl, time to live, expires, ttl]}
  sms-notifier:
    label: Sms notifier
    aliases: [sms notifier, sms notifier service]
    properties:
      port: {label: Sms notifier port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      provider: {label: Sms notifier provider, type: text, words: [provider], values: {twilio: []}}
      concurrency: {label: Sms notifier concurrency, type: integer, words: [concurrency, concurrent]}
      max-attempts: {label: Sms notifier max attempts, type: integer, words: [max attempts, maximum attempts, attempts]}
      retry-delay: {label: Sms notifier retry delay, type: duration, unit: ms, words: [retry delay, delay]}
      reminder-lead: {label: Sms notifier reminder lead, type: duration, unit: min, words: [reminder lead]}
      quiet-hours: {label: Sms notifier quiet hours, type: boolean, words: [quiet hours]}
      whatsapp: {label: Sms notifier whatsapp, type: boolean, words: [whatsapp]}
