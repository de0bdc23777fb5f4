// Only here so that the build writes style.css without the components importing it.
import './index.css'
