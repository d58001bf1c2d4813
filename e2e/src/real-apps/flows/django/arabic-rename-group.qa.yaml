target: arabic
url: /admin/auth/group/
steps:
  - do: سجّل الدخول باسم admin وكلمة المرور correct-horse
    via:
      - type: admin
        into: اسم المستخدم
      - type: correct-horse
        into: كلمة المرور
      - tap: ادخل
  - do: غيّر اسم المجموعة Editors إلى المحررون
    via:
      - tap: Editors
      - type: المحررون
        into: الاسم
      - tap: احفظ
  - see: المحررون
  - not-see: Editors
