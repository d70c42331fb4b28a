hedging:
  words: [might, could potentially, may potentially, consider, it would be nice, would be nice to, may want to, perhaps, maybe, possibly, probably, seems to, seems like,
    i think, i guess, not sure, 可能, 或许, 也许, 似乎, 大概, 可以考虑, 建议考虑]
  except: [不可能, 尽可能]

# Each group is an excuse; its hint is in the rule `no-rationalization`.
rationalization:
  unread: [code looks correct, code looks good, code looks fine, code seems correct, code seems fine, implementation looks correct, everything looks good, everything looks fine,
    看起来没问题, 看起来没有问题, 看上去没问题, 看起来正确]
  absence: [no major issues found, no obvious issues, no obvious problems, nothing stands out, nothing jumps out, 没有明显问题, 未发现明显问题, 没什么大问题]
  untested: [should work now, should be fine, should be fixed now, looks fixed, seems fixed, appears to be fixed, appears to work, 应该没问题, 应该可以了, 应该已修复]
  blanket: [reviewed all files, reviewed all the files, reviewed everything, checked everything, 已审查所有文件, 已检查所有文件]

# Before code that a finding says is not there.
absent: ["no", without, missing, lacks, lacking, lack of, omits, never calls, does not call, "doesn't call", 没有, 缺少, 缺乏, 未调用, 未使用]

# Outcomes that cannot be undone.
irreversible: [irreversible, irreversibly, irrecoverably, cannot be undone, permanently delete, permanently deletes, permanently deleted, permanently remove, permanently removes,
  permanently removed, permanently erases, permanently erased, deleted permanently, hard delete, hard deletes, hard deleted, deleted for good, purge, purges, purged, destructive migration,
  drop table, drop column, drops the table, drops the column, table is dropped, column is dropped, public api contract, breaking change, breaking api change,
  不可逆, 永久删除, 彻底删除, 物理删除, 删除表, 删表, 破坏性迁移, 破坏性变更, 公共 api 契约]
# A verb of destruction and the stored thing that it destroys, a few words apart.
destroying-verbs:
  words: [drop, drops, dropped, truncate, truncates, truncated, wipe, wipes, wiped, erase, erases, erased]
  except: [drag and drop, drop down, drop zone, drop shadow]
stored-things: [table, tables, column, columns, database, databases, bucket, buckets, collection, stored data, user data]
