"""What the sources of the lexicon get wrong about speech. Each key is a `lexicon.Kind`."""

CORRECTIONS = {
    # The dictionaries hold these as rare words.
    "given": """al aline amir barney beau beryl cal colleen cooper deb derrick dirk ed felicity hank homer jasper jenny
        ken khan lea lily matt meg mickey mo molly myrtle noel patsy phoebe rhea shah sonny waldo""",
    # Short forms, and names that the sources lack.
    "given-or-word": """abbey april aria art august basil belle bud buddy cam carter chandler charity chip
        christian chuck clay cliff curt daisy dick dolly don drake duke eddy eve fern flora frank gale ginger harmony
        harper heath heather herb holly hope iris ivy jade jean jewel june kit kitty laurel mac marina mason max maxim
        may mercy miles nick norm olive opal pat patience pearl pip piper poppy prudence raven reed rich river rob rod
        roger rusty sage sandy savannah sawyer scarlet sierra sky skye tanner tucker val viola violet wade will willow
        woody wren""",
    "family-or-word": "black white young",
    # Mostly food and drink, which the model takes for people once they have a capital.
    "seldom-a-name": """aloo aperol arancini banh barfi bibimbap birria biryani boba bruschetta bulgogi burrata
        camembert carbonara ceviche chai chimichurri churros cinnamon congee cortado daal dal dev dhal dosa feta ganoush
        gelato gochujang gouda guy gyoza halloumi harissa hoisin idli injera jalfrezi jollof kale katsu kefir kofta
        kombucha korma laksa lassi macchiato manchego margarita masala matcha merlot miso mochi mojito naan negroni
        pakora paneer panko paratha parmesan pecorino pho pierogi prosecco raita ramen rendang rioja romaine roti saag
        sambal shakshuka shawarma tagine tequila tikka udon yuzu zaatar""",
    # The small words of speech, endearments and jargon.
    "word": """admin ah aha ai ain alpha alright anyways api app apps aren asap async auth aw aww baby beta bro cash ceo
        ciao cli config cos couldn cron cuz dada del delta demo devs didn doesn dunno echo eh em emoji env er erm eta
        gimme gonna gotcha gotta gran ha hadn haha hasn haven heaven hmm honey huh hun inbox infant info infra isn json
        kinda lat legacy lemme lib lon lotta mam mama meta mhm mic min mm mum nah nan nana nope offline ok online oof
        ooh ops outta papa pm princess prod queen regex repo sec shouldn sim sis sorta sudo sync sys ta temp ugh uh ui
        um unknown var vat vlog wanna wasn weren whoa wifi woah won woohoo wouldn ya yah yaml yay yep
        arn authn authz autoscaler backfill canary cidr cors cronjob crud daemonset dedupe etcd failover fifo grpc
        idempotency iops kube kubelet localhost mutex nat oauth oidc oncall oom oomed oomkill oomkilled ooms rbac repos
        runbook saas saml segfault semver sharding sidecar sigkill sigterm stderr stdin stdout toml uuid
        webhook hotfix""",
    # Dates, places and brands that have also been given to babies, or are newer than the dictionaries.
    "proper": """acer adderall africa airbnb aldi amazon america american arab asda asia asus berlin bose boston calpol
        china chipotle christmas costa covid december deliveroo disney doordash duolingo dutch dyson easter easyjet
        england english etsy facetime february ferrari fitbit fortnite france french friday garmin german google greggs
        hindu holland honda huawei hulu ikea india instacart ireland irish israel italian january kenya keurig klarna
        kroger lego lenovo lexus lidl london lululemon lyft mercedes minecraft monday monzo morrisons muslim nandos
        nespresso nike nissan november nutella october ozempic paris paypal peloton phd pilates pinterest primark prius
        renault revolut rivian roblox roku roomba ryanair sainsbury santa saturday scotland sephora september skoda
        snapchat sonos spanish spotify strava sunday tesco tesla texas thursday toyota tuesday uber uniqlo vauxhall
        venmo wagamama waitrose wednesday wegovy welsh whatsapp wordle xanax xbox xiaomi zumba""",
    # Software.
    "product": """ada airbyte airtable alexa algolia ansible apache argo artifactory asana athena aurora avro aws azure
        babel bazel bee bitbucket boto calendly canva cassandra celery ceph circleci claude clickhouse cloudflare cmake
        cockroachdb cortana couchbase cypress dagster databricks datadog debezium debian deno devops django docker
        duckdb dynatrace elixir erlang eslint fargate fastapi fastly figma fivetran flink gatsby gemini github gitlab
        golang gradle grafana gunicorn hadoop haproxy haskell hasura heroku hubspot hugo imac instagram istio jaeger
        java jekyll jenkins jinja jira julia jupyter kafka karpenter keda keras keycloak kibana kinesis kotlin kubectl
        kubernetes kustomize kyverno lambda langchain laravel launchdarkly lerna linkedin linkerd linode linux liquibase
        logstash loki lua lucene luigi mariadb maven metabase milvus mimir minio mocha mongo mongodb mypy mysql nagios
        nats neovim netlify nextjs nginx numpy nuxt okta ollama opensearch opsgenie pagerduty pandas pascal perl podman
        polars postgres postgresql presto prisma prometheus pulumi puppeteer pydantic pytest pytorch qdrant rabbitmq
        reddit redis rollbar ruby scala scipy scylla selenium sentry serde shopify sidekiq sinatra siri snowflake snyk
        solr sonarqube splunk sqlalchemy sqlite stripe supabase svelte symfony tailscale terraform thanos tiktok tmux
        tokio tomcat traefik travis trello trino trivy twilio twitter ubuntu uvicorn valkey velero vercel vite vitess
        vitest vue watson webpack wireguard xcode zabbix zapier zendesk zod""",
}
