// Package tabbar is the row of open effects. A [Bar] shows what it is given, and reports gestures through [Actions].
package tabbar
