// Package diagnose finds what is wrong with an effect, and what it costs. [Warnings] reads the
// settings, [Examine] adds what a trial run shows, and [Check] reports on a file with its errors too.
package diagnose
