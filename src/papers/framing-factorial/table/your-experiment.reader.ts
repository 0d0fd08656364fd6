import { serve } from '../../../figure/serve';
import { reading } from '../../../table/reading';
import { readExperiment } from './read-experiment';

serve(reading(readExperiment));
