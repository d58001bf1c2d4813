target: japanese
url: /admin/auth/group/add/
steps:
  - do: admin としてパスワード correct-horse でログインする
    via:
      - type: admin
        into: ユーザー名
      - type: correct-horse
        into: パスワード
      - tap: ログイン
  - do: グループ「編集部𠮷」を追加する
    via:
      - type: 編集部𠮷
        into: 名前
      - tap: 保存
  - see: を追加しました
