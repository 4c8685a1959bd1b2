package meter

import "runtime/metrics"

// LiveHeap returns the bytes that the last garbage collection found in use.
func LiveHeap() int {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	return int(samples[0].Value.Uint64())
}

// Footprint returns all the bytes that Go holds of the system's, garbage included.
func Footprint() int {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
