import { serve } from '../../../figure/serve';
import { reading } from '../../../table/reading';
import { readEvaluation } from './read-evaluation';

serve(reading(readEvaluation));
