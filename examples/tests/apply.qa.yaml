name: Apply for a job
url: /login
tags: [applications]
vars:
  role: Product designer
  applicant: Ada Fernwick
  email: ada@example.com
  note: I design tools for people who write.
steps:
  - use: sign-in
    with: { user: ada, password: "${secret.ADA_PASSWORD}" }
  - do: Start an application for the ${role} job
  - do: >-
      Fill in the application as ${applicant} with the email ${email}, a notice period of One month,
      the right to work confirmed and the cover note "${note}", and go on to the review
  - expect: The review shows ${applicant}, ${email} and One month
  - do: Submit the application
  - do: Open the list of applications
  - expect: The ${role} job is listed as Submitted
