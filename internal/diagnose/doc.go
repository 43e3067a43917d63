// Package diagnose finds what is wrong with an effect. [Warnings] are settings that load but are
// unlikely to be meant, and [Check] reports on a file with its errors too.
package diagnose
