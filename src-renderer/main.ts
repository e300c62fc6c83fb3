import { mount } from 'svelte';
import App from './App.svelte';
import { connect } from './state.svelte';
import './theme.css';
import './controls.css';

// The tree is drawn on a canvas, which does not redraw when a font arrives late.
await Promise.all([connect(), document.fonts.load('1em Inter'), document.fonts.load('600 1em Inter')]);
mount(App, { target: document.body });
