package limits

// SettingsBytes is the largest settings file that the editor reads. A larger one counts as damaged.
const SettingsBytes = 1 << 20
