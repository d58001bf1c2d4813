# The Settings app is on every emulator and simulator, so there is nothing to install.
targets:
  android:
    phone:
      platform: android
      app: com.android.settings
      reset: keep
  ios:
    phone:
      platform: ios
      app: com.apple.Preferences
      devices: ["${env.SIMULATOR_UDID:-auto}"]
      reset: keep
