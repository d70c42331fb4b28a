# A name with one of these endings is a file even with no folder and no line.
file-extensions: [ts, tsx, mts, cts, js, jsx, mjs, cjs, json, jsonc, jsonl, py, pyi, ipynb, rb, erb, go, mod, rs, java, kt, kts, scala, groovy, gradle, swift, m, mm, c, h, cc, cpp, cxx, hpp, cu,
  cs, cshtml, csproj, razor, xaml, fs, vb, php, pl, pm, lua, r, jl, dart, ex, exs, erl, hs, ml, clj, elm, nim, zig, sol, gd, v, sv, sh, bash, zsh, ps1, bat, sql, prisma, graphql, proto,
  html, htm, css, scss, sass, less, vue, svelte, astro, wxml, wxss, hbs, ejs, j2, md, mdx, rst, txt, tex, yaml, yml, toml, ini, cfg, conf, properties, xml, plist, tf, hcl, nix, cmake,
  mk, webmanifest, lock, csv, example, gitignore, dockerfile]
file-names: [Makefile, Dockerfile, Containerfile, Jenkinsfile, Gemfile, Rakefile, Podfile, Procfile, Vagrantfile, Justfile, Caddyfile, Brewfile, Pipfile, CODEOWNERS, LICENSE, README, BUILD, WORKSPACE]
host-endings: [com, org, net, io, dev, app, ai, co, cn, edu, gov, me, info, cloud, local, localhost, internal, test, example, invalid, host, lan, svc, xyz, de, uk, jp, us, tech, port, prod, id]
product-names: [node.js, next.js, vue.js, react.js, nuxt.js, three.js, chart.js, express.js, d3.js, nest.js]
