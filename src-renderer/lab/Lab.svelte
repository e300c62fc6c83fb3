<section aria-label="Lab"></section>
