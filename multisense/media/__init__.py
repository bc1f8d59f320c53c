"""Files and the microphone to arrays."""
