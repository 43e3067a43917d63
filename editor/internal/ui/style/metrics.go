package style

// Metrics, in pixels at 100% scale.
const (
	TextSize      float32 = 12
	SmallTextSize float32 = 10.5 // captions, axis labels
	RowHeight     float32 = 24
	ControlHeight float32 = 20 // a control inside a row
	BarHeight     float32 = 32 // a panel's title or tool bar
	IconSize      float32 = 16
	Gap           float32 = 4  // between controls
	Margin        float32 = 10 // inside a panel's edge
	Radius        float32 = 3
)
